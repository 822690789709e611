#include "core/edit/walls.h"

#include "core/model/floor.h"
#include "core/model/invariants.h"

namespace undercroft {
namespace {

/// The side of a thin wall that will be missed least: a corridor's, or else the one that sticks out further.
Cell cellToWallUp(const Layout& layout, Edge edge)
{
    const auto worth = [&](Cell cell) {
        const RoomHandle room = layout.roomAt(cell);
        const auto joined =
            std::ranges::count_if(sideSteps, [&](Cell step) { return layout.roomAt(cell + step) == room; });
        const auto onIt = layout.thingsIn(Rect::of(cell)).size() + layout.passagesIn(Rect::of(cell)).size();
        return std::tuple(layout[room].pinned, onIt, !layout[room].isCorridor(), joined);
    };
    return worth(edge.otherCell()) < worth(edge.cell) ? edge.otherCell() : edge.cell;
}

} // namespace

std::optional<Cell> firstThinWall(const Layout& layout, const CellSet& cells)
{
    std::optional<Cell> first;
    for (const Edge edge : closedThinWalls(layout, cells.withNeighbours())) {
        for (const Cell side : {edge.cell, edge.otherCell()}) {
            if (cells.contains(side) && (!first || side < *first))
                first = side;
        }
    }
    return first;
}

bool passageFits(const Layout& layout, const Passage& passage)
{
    if (!joinsTwoRooms(layout, passage))
        return false;
    for (int index = 0; index < passage.width; ++index) {
        if (layout.passageAt(passage.edge(index)))
            return false;
    }
    return true;
}

std::vector<Edge> seamBetween(const CellSet& a, const CellSet& b)
{
    std::vector<Edge> seam;
    for (const Cell step : sideSteps) {
        for (const Cell cell : a.translated(step) & b)
            seam.push_back(Edge::between(cell, cell - step));
    }
    std::ranges::sort(seam);
    return seam;
}

void addCells(Layout& draft, RoomHandle room, const CellSet& cells)
{
    draft.change(room, [&](Room& grown) {
        grown.cells = grown.cells | cells;
        grown.kept = true;
        if (grown.isGrown()) {
            grown.paintedIn = grown.paintedIn | cells;
            grown.paintedOut = grown.paintedOut - cells;
        }
    });
}

Fallout removeCells(Layout& draft, const CellSet& cells)
{
    for (const RoomHandle handle : draft.roomsIn(cells)) {
        const CellSet taken = draft[handle].cells & cells;
        if (taken == draft[handle].cells)
            continue;
        draft.change(handle, [&](Room& room) {
            room.kept = true;
            if (room.isGrown())
                room.paintedOut = room.paintedOut | taken;
        });
    }
    return clearCells(draft, cells);
}

Fallout settle(Layout& draft, const Layout& before, const CellSet& area)
{
    Fallout fallout = dropUnsupported(draft, area);
    if (draft.settings().thinWalls)
        return fallout;
    for (const PassageHandle handle : before.passagesIn(area)) {
        for (int index = 0; index < before[handle].width; ++index) {
            const Edge edge = before[handle].edge(index);
            if (!liesBetweenRooms(draft, edge) || draft.passageAt(edge))
                continue;
            const Layout unsealed = draft;
            const CellSet rock(Rect::of(cellToWallUp(draft, edge)));
            fallout += removeCells(draft, rock);
            // Only the few passages on that one cell are looked at again, so this does not go deep.
            fallout += settle(draft, unsealed, rock);
        }
    }
    return fallout;
}

} // namespace undercroft
