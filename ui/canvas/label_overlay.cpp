#include "ui/canvas/label_overlay.h"

#include "ui/canvas/canvas.h"
#include "ui/document/document.h"
#include "ui/render/labels.h"

#include <QPainter>

namespace undercroft {

void LabelOverlay::paint(QPainter& painter, Rect visible, double cellPixels)
{
    const Layout& layout = m_canvas.document().shownLayout();
    const LabelLook look{m_canvas.mapStyle(), cellPixels, cellPixels < 12 ? 11 : 12};
    painter.scale(1 / cellPixels, 1 / cellPixels);
    paintRoomLabels(painter, layout, visible, look);
    paintSubregionChips(painter, layout, visible, look);
}

} // namespace undercroft
