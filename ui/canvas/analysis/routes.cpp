#include "core/base/text.h"
#include "core/edit/picking.h"
#include "ui/canvas/analysis/drawing.h"
#include "ui/canvas/marks.h"
#include "ui/render/glyphs.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {
namespace {

/// A walk as straight stretches. It keeps to the right, so that the way back shows beside the way there.
class RouteLine {
public:
    RouteLine(const Layout& layout, const Walk& walk, const Route& route)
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

    Rect bounds() const { return m_bounds; }

    void paint(QPainter& painter, const DrawingView& view, const QColor& colour) const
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

private:
    struct Stretch {
        Cell from;
        Cell to;
        Cell heading;
    };

    /// Where one stretch ends and the next begins.
    QPointF corner(Cell cell, std::size_t before, std::size_t after) const
    {
        const Cell in = m_stretches[before].heading;
        const Cell sum = before == after ? in : in + m_stretches[after].heading;
        return centreOf(cell) + QPointF(-sum.y, sum.x) * 0.18;
    }

    std::vector<QLineF> linesIn(const DrawingView& view) const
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

    /// Again, over the line.
    void paintWhatIsAt(QPainter& painter, const DrawingView& view, const Stop& stop) const
    {
        if (stop.crosses())
            return paintPassage(painter, m_layout[m_layout.passageAt(Edge::between(stop.at, stop.beyond))],
                                view.style);
        for (const ThingHandle thing : m_layout.thingsIn(Rect::of(stop.at)))
            paintThing(painter, m_layout[thing], centreOf(stop.at), 1, view.style);
    }

    void paintStops(QPainter& painter, const DrawingView& view, const QColor& colour) const
    {
        // Beside its cell, so that the key or lock there stays in sight. Stops on one cell stand in a row.
        const double aside = 0.3 + 9 / view.cellPixels;
        std::map<Cell, int> earlier;
        for (std::size_t index = 0; index < m_stops.size(); ++index) {
            const Cell at = m_stops[index].at;
            if (!view.visible.grown(1).contains(at))
                continue;
            paintWhatIsAt(painter, view, m_stops[index]);
            const QPointF offset(aside + earlier[at]++ * 18 / view.cellPixels, -aside);
            paintChip(painter, centreOf(at) + offset, toText(index + 1), colour, view.cellPixels);
        }
    }

    Layout m_layout;
    std::vector<Stop> m_stops;
    std::vector<Stretch> m_stretches;
    Rect m_bounds;
};

/// Darker than the style's own, to stand out on light floor.
QColor onFloor(const QColor& colour)
{
    return colour.darker(125);
}

/// The spots to ring: a problem's passages and things, or else its cell.
std::vector<QPointF> spotsOf(const Layout& layout, const Problem& problem)
{
    std::vector<QPointF> spots;
    spots.reserve(problem.passages.size() + problem.things.size());
    for (const Edge edge : problem.passages)
        spots.push_back(lineOf(edge, layout[layout.passageAt(edge)].width).center());
    for (const ThingId& thing : problem.things)
        spots.push_back(centreOf(layout.things().get(thing)->at));
    if (spots.empty() && problem.cell && problem.code != ProblemCode::UnreachableRoom)
        spots.push_back(centreOf(*problem.cell));
    return spots;
}

} // namespace

Evidence evidenceOfSolution(const Checked& checked)
{
    RouteLine line(checked.layout, checked.report.solution, checked.report.route);
    const Rect bounds = line.bounds();
    return {[line = std::move(line)](QPainter& painter, const DrawingView& view) {
                line.paint(painter, view, onFloor(view.style.success));
            },
            bounds};
}

Drawing drawSolution(const Checked& checked, const Progress& /*progress*/)
{
    return evidenceOfSolution(checked).drawing;
}

Evidence evidenceOf(const Layout& layout, const Problem& problem)
{
    const RouteLine line(layout, problem.evidence,
                         problem.evidence.empty() ? Route{} : traceWalk(RoomGraph(layout), problem.evidence));
    const std::vector<QPointF> spots = spotsOf(layout, problem);
    std::vector<Run> runs;
    for (const RoomId& room : problem.rooms)
        std::ranges::copy(layout.rooms().get(room)->cells.runs(), std::back_inserter(runs));
    const CellSet rooms = CellSet::fromRuns(std::move(runs));
    Rect bounds = line.bounds() | rooms.bounds();
    for (const QPointF spot : spots)
        bounds = bounds | Rect::of(cellUnder(spot)).grown(1);

    return {[line, spots, rooms, severity = problem.severity()](QPainter& painter, const DrawingView& view) {
                const QColor colour = severity == Severity::Error ? view.style.danger : view.style.warning;
                painter.setPen(pixelPen(colour, 2.5, view.cellPixels));
                painter.setBrush(translucent(colour, 0.25));
                paintCellSet(painter, rooms, view.visible, view.cellPixels);
                const double radius = std::max(0.95, 12 / view.cellPixels);
                for (const QPointF spot : spots) {
                    if (view.visible.grown(int(radius) + 1).contains(cellUnder(spot)))
                        painter.drawEllipse(spot, radius, radius);
                }
                line.paint(painter, view, onFloor(colour));
            },
            bounds};
}

} // namespace undercroft
