#include "ui/canvas/analysis/route_line.h"

#include "core/base/text.h"
#include "ui/canvas/marks.h"
#include "ui/render/glyphs.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {

RouteLine::RouteLine(const Layout& layout, const Walk& walk, const Route& route)
    : m_layout(layout), m_stops(walk.stops)
{
    const std::vector<Cell>& cells = route.cells;
    for (std::size_t first = 0, last = 1; last < cells.size(); ++last) {
        const Cell heading = cells[last] - cells[last - 1];
        if (last + 1 < cells.size() && cells[last + 1] - cells[last] == heading)
            continue;
        m_stretches.push_back({cells[first], cells[last], heading});
        m_bounds = m_bounds | Rect::spanning(cells[first], cells[last]);
        first = last;
    }
}

void RouteLine::paint(QPainter& painter, const DrawingView& view, const QColor& colour) const
{
    const std::vector<QLineF> lines = linesIn(view);
    const bool detailed = view.cellPixels >= 6;
    painter.setRenderHint(QPainter::Antialiasing, detailed);
    painter.setPen(QPen(colour, (detailed ? 2.5 : 2) / view.cellPixels, Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(lines.data(), int(lines.size()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const QLineF& line : lines) {
        if (detailed && line.length() * view.cellPixels >= 44)
            paintArrowhead(painter, {line.p1(), line.pointAt(0.6)}, 9 / view.cellPixels);
    }
    paintStops(painter, view, colour);
}

QPointF RouteLine::corner(Cell cell, std::size_t before, std::size_t after) const
{
    const Cell in = m_stretches[before].heading;
    const Cell sum = before == after ? in : in + m_stretches[after].heading;
    return centreOf(cell) + QPointF(-sum.y, sum.x) * 0.18;
}

std::vector<QLineF> RouteLine::linesIn(const DrawingView& view) const
{
    std::vector<QLineF> lines;
    for (std::size_t index = 0; index < m_stretches.size(); ++index) {
        const auto [from, to, heading] = m_stretches[index];
        if (!Rect::spanning(from, to).intersects(view.visible))
            continue;
        const std::size_t before = index > 0 ? index - 1 : index;
        const std::size_t after = index + 1 < m_stretches.size() ? index + 1 : index;
        const bool turnedBack = m_stretches[before].heading + heading == Cell{};
        const bool turnsBack = m_stretches[after].heading + heading == Cell{};
        lines.emplace_back(corner(from, turnedBack ? index : before, index),
                           corner(to, index, turnsBack ? index : after));
    }
    return lines;
}

void RouteLine::paintWhatIsAt(QPainter& painter, const DrawingView& view, const Stop& stop) const
{
    if (stop.crosses())
        return paintPassage(painter, m_layout[m_layout.passageAt(Edge::between(stop.at, stop.beyond))],
                            view.style);
    for (const ThingHandle thing : m_layout.thingsIn(Rect::of(stop.at)))
        paintThing(painter, m_layout[thing], centreOf(stop.at), 1, view.style);
}

void RouteLine::paintStops(QPainter& painter, const DrawingView& view, const QColor& colour) const
{
    constexpr int mostStopsShown = 150;
    const auto isInView = [&](const Stop& stop) { return view.visible.grown(1).contains(stop.at); };
    if (std::ranges::count_if(m_stops, isInView) > mostStopsShown)
        return;
    // Beside its cell, so that the key or lock there stays in sight. Stops on one cell stand in a row.
    const double aside = 0.3 + 9 / view.cellPixels;
    std::map<Cell, int> earlier;
    for (std::size_t index = 0; index < m_stops.size(); ++index) {
        const Cell at = m_stops[index].at;
        if (!isInView(m_stops[index]))
            continue;
        paintWhatIsAt(painter, view, m_stops[index]);
        const QPointF offset(aside + earlier[at]++ * 18 / view.cellPixels, -aside);
        paintChip(painter, centreOf(at) + offset, toText(index + 1), colour, view.cellPixels);
    }
}

} // namespace undercroft
