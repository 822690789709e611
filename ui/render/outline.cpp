#include "ui/render/outline.h"

#include "core/formats/export/outline.h"

namespace undercroft {

QPainterPath outlinePath(const CellSet& cells)
{
    QPainterPath path;
    for (const Outline& outline : outlinesOf(cells)) {
        path.moveTo(outline.front().x, outline.front().y);
        for (const Cell corner : outline)
            path.lineTo(corner.x, corner.y);
        path.closeSubpath();
    }
    return path;
}

QPen pixelPen(const QColor& colour, double pixels, double cellPixels, Qt::PenStyle style)
{
    return {colour, pixels / cellPixels, style, Qt::FlatCap, Qt::MiterJoin};
}

} // namespace undercroft
