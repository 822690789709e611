#include "ui/render/outline.h"

#include <numeric>

namespace undercroft {

QPainterPath outlinePath(const CellSet& cells)
{
    // Corners 2n and 2n + 1 are the ends of a level side. Down any column, corners pair up into upright ones.
    std::vector<QPoint> corners;
    const CellSet lowered = cells.translated({0, 1});
    for (const CellSet& sides : {cells - lowered, lowered - cells}) {
        for (const Run run : sides.runs())
            corners.insert(corners.end(), {QPoint(run.left, run.y), QPoint(run.right, run.y)});
    }
    std::vector<std::size_t> byColumn(corners.size());
    std::iota(byColumn.begin(), byColumn.end(), 0);
    std::ranges::sort(byColumn, {}, [&](std::size_t n) { return std::pair(corners[n].x(), corners[n].y()); });
    std::vector<std::size_t> partner(corners.size());
    for (std::size_t n = 0; n < corners.size(); ++n)
        partner[byColumn[n]] = byColumn[n ^ 1U];

    QPainterPath path;
    std::vector<bool> traced(corners.size() / 2);
    for (std::size_t first = 0; first < corners.size(); first += 2) {
        if (traced[first / 2])
            continue;
        path.moveTo(corners[first]);
        for (std::size_t n = first; !traced[n / 2]; n = partner[n ^ 1U]) {
            traced[n / 2] = true;
            path.lineTo(corners[n]);
            path.lineTo(corners[n ^ 1U]);
        }
        path.closeSubpath();
    }
    return path;
}

QPen pixelPen(const QColor& colour, double pixels, double cellPixels, Qt::PenStyle style)
{
    return {colour, pixels / cellPixels, style, Qt::FlatCap, Qt::MiterJoin};
}

} // namespace undercroft
