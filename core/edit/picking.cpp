#include "core/edit/picking.h"

#include "core/edit/selected_records.h"

#include <cmath>

namespace undercroft {

Cell cellUnder(QPointF point)
{
    return {int(std::floor(point.x())), int(std::floor(point.y()))};
}

std::optional<Edge> nearestEdge(QPointF point, double reach, const std::function<bool(Edge)>& accepts)
{
    const Rect around = Rect::of(cellUnder(point)).grown(int(std::ceil(reach)) + 1);
    std::optional<Edge> nearest;
    double least = reach;
    for (const Cell cell : CellSet(around)) {
        for (const Edge edge : {Edge{cell, Edge::Side::East}, Edge{cell, Edge::Side::South}}) {
            const Cell start = edge.otherCell();
            const Cell end = start + edge.along();
            const double distance = std::hypot(point.x() - std::clamp<double>(point.x(), start.x, end.x),
                                               point.y() - std::clamp<double>(point.y(), start.y, end.y));
            if (distance < least && accepts(edge)) {
                least = distance;
                nearest = edge;
            }
        }
    }
    return nearest;
}

Selection pickAt(const Layout& layout, QPointF point, double reach)
{
    const auto hasPassage = [&](Edge edge) { return bool(layout.passageAt(edge)); };
    if (const std::optional<Edge> edge = nearestEdge(point, reach, hasPassage))
        return {.passages = {layout[layout.passageAt(*edge)].edge()}};
    const Cell cell = cellUnder(point);
    if (const std::vector<ThingHandle> things = layout.thingsIn(Rect::of(cell)); !things.empty())
        return {.things = {layout[things.back()].id}};
    if (const RoomHandle room = layout.roomAt(cell))
        return {.rooms = {layout[room].id}};
    return {};
}

Selection pickIn(const Layout& layout, Rect band, BandTakes takes)
{
    if (takes == BandTakes::Passages)
        return {.passages = idsOf(layout, layout.passagesIn(band))};
    if (takes == BandTakes::Things)
        return {.things = idsOf(layout, layout.thingsIn(band))};
    Selection picked{.rooms = idsOf(layout, layout.roomsIn(band))};
    for (const Subregion& subregion : layout.subregions()) {
        if (band.contains(subregion.area.cells().bounds()))
            picked.subregions.insert(subregion.id);
    }
    return picked;
}

Selection contentsOf(const Layout& layout, const Subregion& subregion)
{
    return Records::in(layout, subregion).selection(layout);
}

Selection everything(const Layout& layout)
{
    return pickIn(layout, layout.bounds());
}

const Subregion* subregionBorderAt(const SubregionList& subregions, QPointF point, double reach)
{
    const std::optional<Edge> border = nearestEdge(
        point, reach, [&](Edge edge) { return subregions.at(edge.cell) != subregions.at(edge.otherCell()); });
    if (!border)
        return nullptr;
    for (const Cell cell : {cellUnder(point), border->cell, border->otherCell()}) {
        if (const Subregion* subregion = subregions.at(cell))
            return subregion;
    }
    return nullptr;
}

CellSet cellsCoveredBy(const Layout& layout, const Selection& selection)
{
    std::vector<Run> runs;
    const auto cover = [&](const CellSet& cells) { runs.append_range(cells.runs()); };
    for (const RoomId& id : selection.rooms)
        cover(layout.rooms().get(id)->cells);
    for (const Edge edge : selection.passages)
        cover(CellSet(layout[layout.passageAt(edge)].bounds()));
    for (const ThingId& id : selection.things)
        cover(CellSet(layout.things().get(id)->bounds()));
    return CellSet::fromRuns(std::move(runs));
}

} // namespace undercroft
