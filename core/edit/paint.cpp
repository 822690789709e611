#include "core/edit/paint.h"

#include "core/base/text.h"
#include "core/edit/subregion_edits.h"
#include "core/edit/walls.h"
#include "core/model/floor.h"

namespace undercroft {
namespace {

CellSet brushTip(int size, bool round)
{
    const int start = -(size - 1) / 2;
    if (!round)
        return CellSet(Rect{start, start, size, size});
    std::vector<Cell> cells;
    for (const Cell cell : CellSet(Rect{0, 0, size, size})) {
        // In half cells from the middle, which for an even size is a corner.
        const Cell offset = cell * 2 - Cell{size - 1, size - 1};
        if (offset.x * offset.x + offset.y * offset.y <= size * size - size + 1)
            cells.push_back(cell + Cell{start, start});
    }
    return CellSet::fromCells(cells);
}

} // namespace

Result<Edited> paintCells(const Layout& layout, const PaintRequest& request)
{
    const CellSet stroke = request.cells & CellSet(layout.bounds() & request.cells.bounds());
    if (stroke.empty())
        return refusal(Text::tr("That is off the map"));
    const bool thinWalls = layout.settings().thinWalls;
    const auto withClearance = [&](const CellSet& cells) {
        return thinWalls ? cells : cells.withNeighbours();
    };
    const RoomHandle target = layout.rooms().find(request.room);
    const auto yields = [&](RoomHandle room) { return request.carve && !layout[room].pinned; };

    const CellSet obstacles = floorIn(layout, withClearance(stroke),
                                      [&](RoomHandle room) { return room != target && !yields(room); });
    const CellSet none;
    const CellSet& own = target ? layout[target].cells : none;
    const CellSet fresh = stroke - withClearance(obstacles) - own;
    if (fresh.empty() && !stroke.intersects(own)) {
        return refusal(obstacles.contains(stroke)
                           ? Text::tr("That is another room's floor; carve to paint over an unpinned room")
                           : Text::tr("That would touch another room, and this layout has no thin walls"),
                       stroke.first());
    }

    Layout draft = layout;
    const CellSet carved =
        floorIn(layout, withClearance(fresh), [&](RoomHandle room) { return room != target; });
    Fallout fallout = removeCells(draft, carved);
    Selection painted;
    Random ids(request.seed, "paint");
    std::vector<Run> joining;
    for (CellSet& piece : fresh.pieces()) {
        if (piece.withNeighbours().intersects(own)) {
            joining.append_range(piece.runs());
        } else {
            const RoomId id = draft.rooms().unusedId(ids);
            draft.add(Room{.id = id, .cells = std::move(piece), .kept = true});
            painted.rooms.insert(id);
        }
    }
    if (!joining.empty() || stroke.intersects(own))
        painted.rooms.insert(request.room);
    if (!joining.empty())
        addCells(draft, target, unionOf(std::move(joining)));
    fallout += settle(draft, layout, carved);
    return Edited({std::move(draft), fallout.notes()}, std::move(painted));
}

Result<Edited> eraseCells(const Layout& layout, const CellSet& cells)
{
    Layout draft = layout;
    Fallout fallout = removeCells(draft, cells);
    fallout += settle(draft, layout, cells);
    return Edited({std::move(draft), fallout.notes()});
}

CellSet brushLine(Cell from, Cell to, int size, bool round)
{
    const CellSet tip = brushTip(size, round);
    const Cell length{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Cell direction{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    std::vector<Run> runs;
    for (Cell done;;) {
        const Cell at = from + Cell{done.x * direction.x, done.y * direction.y};
        for (const Run run : tip.runs())
            runs.push_back({run.y + at.y, run.left + at.x, run.right + at.x});
        if (done == length)
            return CellSet::fromRuns(std::move(runs));
        // One axis at a time, whichever lags behind the true line: a diagonal step would leave a gap.
        const bool across = qint64(2 * done.x + 1) * length.y < qint64(2 * done.y + 1) * length.x;
        ++(across ? done.x : done.y);
    }
}

CellSet rockAround(const Layout& layout, Cell cell, Rect window)
{
    const Subregion* home = layout.subregions().at(cell);
    const CellSet area =
        home ? CellSet(window & layout.bounds()) & home->area.cells() : unclaimedCells(layout, window);
    for (CellSet& piece : (area - floorIn(layout, area)).pieces()) {
        if (piece.contains(cell))
            return std::move(piece);
    }
    return {};
}

} // namespace undercroft
