#include "ui/tools/fill_tool.h"

#include "core/edit/paint.h"
#include "core/edit/room_edits.h"

namespace undercroft {

QStringList FillTool::hints() const
{
    return {tr("Click rock: fill it, up to floor and subregion borders"),
            tr("Click a room: join it to the selected one"), tr("Right-click: erase a room")};
}

Drag FillTool::dragFrom(const Pointer& start) const
{
    return [this, start](const Pointer& now, bool /*moved*/) {
        if (const RoomHandle room = layout().roomAt(now.cell))
            return fillRoom(start, now, layout()[room]);
        return erases(start) || !layout().bounds().contains(now.cell) ? Proposal{} : fillRock(start, now);
    };
}

Proposal FillTool::fillRock(const Pointer& start, const Pointer& now) const
{
    // Only the rock near the pointer is searched at each move. A pocket that may go on is finished off the
    // interface thread.
    const Rect window = Rect::of(now.cell).grown(120);
    Proposal proposal = paintProposal(now, now, rockAround(layout(), now.cell, window));
    if (!window.grown(-1).contains(proposal.outline.bounds())) {
        proposal.edit = [ink = inkFor(start, now), cell = now.cell](const Layout& before) {
            return ink(before, rockAround(before, cell, before.bounds()));
        };
        proposal.heavy = true;
        proposal.previewed = false;
        proposal.caption = tr("Fills on beyond the outline");
    }
    return proposal;
}

Proposal FillTool::fillRoom(const Pointer& start, const Pointer& now, const Room& room) const
{
    // A huge room's cells are too many to copy at each move, so it is shown by its bounds.
    const bool heavy = isHeavy(room.cells.size());
    Proposal proposal = paintProposal(start, now, heavy ? CellSet() : room.cells);
    proposal.heavy = heavy;
    proposal.frame = heavy ? room.cells.bounds() : Rect{};

    const std::set<RoomId>& selected = document().selection().rooms;
    if (erases(start) || selected.size() != 1 || selected.contains(room.id)) {
        proposal.edit = [ink = inkFor(start, now), cell = now.cell](const Layout& before) {
            const Room* under = before.rooms().get(before.roomAt(cell));
            return ink(before, under ? under->cells : CellSet());
        };
    } else {
        proposal.name = tr("Merge rooms");
        proposal.edit = [pair = Selection{.rooms = {room.id, *selected.begin()}}](const Layout& before) {
            return mergeRooms(before, pair);
        };
    }
    return proposal;
}

} // namespace undercroft
