#include "core/edit/picking.h"
#include "ui/canvas/analysis/route_line.h"
#include "ui/canvas/marks.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {
namespace {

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
        runs.append_range(layout.rooms().get(room)->cells.runs());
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
