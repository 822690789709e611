#include "core/edit/picking.h"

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
    Selection picked;
    if (takes == BandTakes::Passages) {
        for (const PassageHandle passage : layout.passagesIn(band))
            picked.passages.insert(layout[passage].edge());
        return picked;
    }
    if (takes == BandTakes::Things) {
        for (const ThingHandle thing : layout.thingsIn(band))
            picked.things.insert(layout[thing].id);
        return picked;
    }
    for (const RoomHandle room : layout.roomsIn(band))
        picked.rooms.insert(layout[room].id);
    for (const Subregion& subregion : layout.subregions()) {
        if (band.contains(subregion.area.cells().bounds()))
            picked.subregions.insert(subregion.id);
    }
    return picked;
}

Selection contentsOf(const Layout& layout, const Subregion& subregion)
{
    const CellSet& area = subregion.area.cells();
    Selection contents;
    std::vector<bool> inside(layout.rooms().slotLimit());
    for (const RoomHandle room : layout.roomsIn(area)) {
        inside[room.slot] = layout.subregionOf(room) == &subregion;
        if (inside[room.slot])
            contents.rooms.insert(layout[room].id);
    }
    const auto isInside = [&](Cell cell) -> bool { return inside[layout.roomAt(cell).slot]; };
    for (const PassageHandle passage : layout.passagesIn(area)) {
        if (isInside(layout[passage].from) && isInside(layout[passage].to))
            contents.passages.insert(layout[passage].edge());
    }
    for (const ThingHandle thing : layout.thingsIn(area)) {
        if (isInside(layout[thing].at))
            contents.things.insert(layout[thing].id);
    }
    return contents;
}

Selection everything(const Layout& layout)
{
    return pickIn(layout, layout.bounds());
}

} // namespace undercroft
