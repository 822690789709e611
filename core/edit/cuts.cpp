#include "core/edit/cuts.h"

#include "core/edit/picking.h"

namespace undercroft {
namespace {

bool isInsideRoom(const Layout& layout, Edge edge, RoomHandle room)
{
    return layout.roomAt(edge.cell) == room && layout.roomAt(edge.otherCell()) == room;
}

Cut cutThrough(const Layout& layout, Edge edge, RoomHandle room)
{
    Cut cut{.through = edge, .first = edge, .length = 1};
    while (isInsideRoom(layout, cut.first.translated(edge.along() * -1), room))
        cut.first = cut.first.translated(edge.along() * -1);
    while (isInsideRoom(layout, cut.first.translated(edge.along() * cut.length), room))
        ++cut.length;
    return cut;
}

} // namespace

std::optional<Cut> cutNear(const Layout& layout, QPointF point, std::optional<Edge::Side> wanted)
{
    const RoomHandle room = layout.roomAt(cellUnder(point));
    std::vector<Cut> cuts;
    for (const Edge::Side side : {Edge::Side::East, Edge::Side::South}) {
        const auto suits = [&](Edge edge) { return edge.side == side && isInsideRoom(layout, edge, room); };
        if (const auto edge = nearestEdge(point, 1, suits); room && edge && side == wanted.value_or(side))
            cuts.push_back(cutThrough(layout, *edge, room));
    }
    if (cuts.empty())
        return {};
    return std::ranges::min(cuts, {}, &Cut::length);
}

} // namespace undercroft
