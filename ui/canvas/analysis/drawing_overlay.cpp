#include "ui/canvas/analysis/drawing_overlay.h"

namespace undercroft {

void DrawingOverlay::show(Canvas& canvas, Drawing drawing)
{
    clear();
    m_canvas = &canvas;
    m_drawing = std::move(drawing);
    canvas.addOverlay(this, m_depth);
}

void DrawingOverlay::clear()
{
    if (m_canvas)
        m_canvas->removeOverlay(this);
    m_canvas = nullptr;
    m_drawing = {};
}

void DrawingOverlay::paint(QPainter& painter, Rect visible, double cellPixels)
{
    m_drawing(painter, {visible, cellPixels, m_canvas->mapStyle()});
}

} // namespace undercroft
