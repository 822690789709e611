#include "ui/tools/ghost.h"

#include "ui/canvas/marks.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {

void paintGhost(QPainter& painter, const CellSet& cells, bool blocked, Rect visible, double cellPixels)
{
    QColor colour = blocked ? QColor(0xe5534b) : QColor(0x4db2f0);
    painter.setPen(pixelPen(colour, 1.5, cellPixels));
    colour.setAlpha(90);
    painter.setBrush(colour);
    paintCellSet(painter, cells, visible, cellPixels);
}

} // namespace undercroft
