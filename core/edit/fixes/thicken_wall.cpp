#include "core/edit/fixes/fixes.h"
#include "core/edit/paint.h"
#include "core/edit/walls.h"

namespace undercroft {
namespace {

/// A cell for each edge of a wall: the one in `room`, unless that must stay. Nothing if both must.
std::optional<CellSet> cellsToFill(const Layout& layout, std::span<const Edge> wall, RoomHandle room)
{
    const auto mustStay = [&](Cell cell) {
        return layout[layout.roomAt(cell)].pinned || layout.hasThingOn(cell) || layout.hasPassageOn(cell);
    };
    std::vector<Cell> cells;
    for (const Edge edge : wall) {
        std::array sides{edge.cell, edge.otherCell()};
        if (layout.roomAt(sides.front()) != room)
            std::ranges::reverse(sides);
        if (std::ranges::all_of(sides, mustStay))
            return {};
        cells.push_back(mustStay(sides.front()) ? sides.back() : sides.front());
    }
    return CellSet::fromCells(cells);
}

} // namespace

Result<Edited> thickenWall(const FixRequest& request)
{
    const Layout& layout = request.layout;
    std::array rooms{layout.rooms().find(request.problem.rooms.front()),
                     layout.rooms().find(request.problem.rooms.back())};
    std::vector<Edge> wall = seamBetween(layout[rooms.front()].cells, layout[rooms.back()].cells);
    std::erase_if(wall, [&](Edge edge) { return bool(layout.passageAt(edge)); });

    // The larger room misses its cells less.
    std::ranges::stable_sort(rooms, std::greater(),
                             [&](RoomHandle room) { return layout[room].cells.size(); });
    for (const RoomHandle room : rooms) {
        const std::optional<CellSet> cells = cellsToFill(layout, wall, room);
        if (!cells)
            break;
        // With no passage or thing lost and no room cut or gone, every walk is as it was.
        if (Result<Edited> thick = eraseCells(layout, *cells);
            thick && thick->notes.isEmpty() && thick->layout.rooms().size() == layout.rooms().size())
            return thick;
    }
    return refusal(Text::tr("Neither room can spare the cells for a wall of rock: move one of them"),
                   request.problem.cell);
}

} // namespace undercroft
