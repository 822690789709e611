#include "ui/tools/split_tool.h"

#include "core/edit/picking.h"
#include "core/edit/room_edits.h"
#include "ui/render/outline.h"

namespace undercroft {
namespace {

bool isInside(const Layout& layout, Edge edge, RoomHandle room)
{
    return layout.roomAt(edge.cell) == room && layout.roomAt(edge.otherCell()) == room;
}

/// The first edge and the length of the line through an edge, from wall to wall.
std::pair<Edge, int> lineThrough(const Layout& layout, Edge edge, RoomHandle room)
{
    while (isInside(layout, edge.translated(edge.along() * -1), room))
        edge = edge.translated(edge.along() * -1);
    int length = 1;
    while (isInside(layout, edge.translated(edge.along() * length), room))
        ++length;
    return {edge, length};
}

/// The edge near a point to cut through: on the given side if there is one, or else for the shorter cut.
std::optional<Edge> cutNear(const Layout& layout, QPointF point, std::optional<Edge::Side> wanted)
{
    const RoomHandle room = layout.roomAt(cellUnder(point));
    std::vector<Edge> cuts;
    for (const Edge::Side side : {Edge::Side::East, Edge::Side::South}) {
        const auto suits = [&](Edge edge) { return edge.side == side && isInside(layout, edge, room); };
        if (const auto edge = nearestEdge(point, 1, suits); room && edge && side == wanted.value_or(side))
            cuts.push_back(*edge);
    }
    if (cuts.empty())
        return {};
    return std::ranges::min(cuts, {}, [&](Edge edge) { return lineThrough(layout, edge, room).second; });
}

} // namespace

QStringList SplitTool::hints() const
{
    return {tr("Click in a room: cut it the short way across"), tr("Drag: cut in that direction")};
}

Drag SplitTool::dragFrom(const Pointer& start) const
{
    if (start.button != Qt::LeftButton)
        return {};
    return [this, start](const Pointer& now, bool moved) {
        const QPointF pull = now.position - start.position;
        std::optional<Edge::Side> side;
        if (moved)
            side = std::abs(pull.y()) > std::abs(pull.x()) ? Edge::Side::East : Edge::Side::South;
        // A stroke across a room, as with a knife, starts outside it.
        const QPointF point = layout().roomAt(start.cell) ? start.position : start.position + pull / 2;
        const std::optional<Edge> cut = cutNear(layout(), point, side);
        if (!cut)
            return Proposal{.withinCell = true};
        const RoomHandle room = layout().roomAt(cut->cell);
        const auto [first, length] = lineThrough(layout(), *cut, room);
        return Proposal{.name = tr("Split room"),
                        .edit = [edge = *cut](const Layout& before) { return splitRoom(before, edge); },
                        .line = lineOf(first, length),
                        .withinCell = true,
                        .heavy = isHeavy(layout()[room].cells.size())};
    };
}

} // namespace undercroft
