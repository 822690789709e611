#include "core/edit/move.h"

#include "core/base/text.h"
#include "core/edit/clip.h"
#include "core/edit/links.h"
#include "core/edit/subregion_edits.h"
#include "core/edit/walls.h"

namespace undercroft {
namespace {

/// Whether every passage of a corridor, of which it has two or more, leads to one of the rooms.
bool runsBetween(const Layout& layout, RoomHandle corridor, const std::set<RoomId>& rooms)
{
    const std::vector<RoomHandle> ends = roomsLinkedTo(layout, corridor);
    return ends.size() >= 2 &&
           std::ranges::all_of(ends, [&](RoomHandle end) { return rooms.contains(layout[end].id); });
}

Selection withFollowers(const Layout& layout, const Selection& selection)
{
    Selection all = selection;
    // Beside rooms, a passage moves only as a part of them or of their links.
    if (!all.rooms.empty())
        all.passages.clear();
    for (const RoomId& id : selection.rooms) {
        for (const RoomHandle handle : layout.roomsIn(layout.rooms().get(id)->cells.withNeighbours())) {
            const Room& room = layout[handle];
            if (!room.pinned && !all.rooms.contains(room.id) &&
                (room.carvedFrom == id ||
                 (room.isCorridor() && runsBetween(layout, handle, selection.rooms))))
                all.rooms.insert(room.id);
        }
    }
    return all;
}

/// Takes the clip's records off the draft, and the links from its rooms to the rest.
LooseLinks lift(Layout& draft, const Clip& clip, const Selection& moving)
{
    for (const Thing& thing : clip.things)
        draft.remove(draft.things().find(thing.id));
    for (const Passage& passage : clip.passages)
        draft.remove(draft.passageAt(passage.edge()));
    LooseLinks links(draft, moving.rooms);
    // The rooms come back under the same ids, so references to them are left alone.
    for (const Room& room : clip.rooms)
        draft.remove(draft.rooms().find(room.id));
    if (!clip.subregions.empty())
        removeSubregions(draft, moving.subregions);
    return links;
}

/// Gives the place of each room that lay wholly inside its host back to that host, and adds the hosts to
/// `yielding`.
void refillHosts(Layout& draft, const Clip& clip, std::set<RoomId>& yielding)
{
    for (const Room& room : clip.rooms) {
        const RoomHandle host = draft.rooms().find(room.carvedFrom);
        if (!host || draft[host].pinned)
            continue;
        yielding.insert(room.carvedFrom);
        if (draft[host].cells.contains(room.cells.withNeighbours() - room.cells)) {
            draft.change(host, [&](Room& refilled) {
                refilled.cells = refilled.cells | room.cells;
                refilled.paintedOut = refilled.paintedOut - room.cells;
            });
        }
    }
}

/// Takes the cells from those of the rooms that can spare them: with nothing on them, and not cut in two.
void makeWay(Layout& draft, const std::set<RoomId>& yielding, const CellSet& floor)
{
    const CellSet wanted = draft.settings().thinWalls ? floor : floor.withNeighbours();
    for (const RoomId& id : yielding) {
        const RoomHandle room = draft.rooms().find(id);
        const CellSet taken = room ? draft[room].cells & wanted : CellSet();
        if (taken.empty() || !draft.passagesIn(taken).empty() || !draft.thingsIn(taken).empty())
            continue;
        if (const CellSet rest = draft[room].cells - taken; rest.isOnePiece())
            reshapeRoom(draft, room, rest);
    }
}

/// Marks what the designer moved, and gives the selection as it is after the move.
Selection markMoved(Clip& moved, const Clip& clip, const Selection& selection)
{
    for (Room& room : moved.rooms)
        room.kept = room.kept || selection.rooms.contains(room.id);
    const auto isAlone = [floor = clip.floor()](Cell cell) { return !floor.contains(cell); };
    for (std::size_t index = 0; index < clip.things.size(); ++index)
        moved.things[index].pinned = clip.things[index].pinned || isAlone(clip.things[index].at);

    Selection after = selection;
    after.passages.clear();
    for (std::size_t index = 0; index < clip.passages.size(); ++index) {
        moved.passages[index].pinned = clip.passages[index].pinned || isAlone(clip.passages[index].from);
        if (selection.passages.contains(clip.passages[index].edge()))
            after.passages.insert(moved.passages[index].edge());
    }
    return after;
}

} // namespace

Result<Edited> moveSelection(const Layout& layout, const Selection& selection, Motion motion, Seed seed)
{
    const Selection chosen = selection.within(layout);
    if (chosen.empty())
        return refusal(Text::tr("Nothing is selected"));
    if (motion == Motion{})
        return Edited({layout});

    const Selection moving = withFollowers(layout, chosen);
    const Clip clip = Clip::of(layout, moving);
    Placement placement = Placement::about(clip.box, motion.orientation);
    placement.topLeft = placement.topLeft + motion.by;
    Clip moved = clip.placed(placement);
    Selection selected = markMoved(moved, clip, chosen);

    Layout draft = layout;
    const LooseLinks links = lift(draft, clip, moving);
    std::set<RoomId> yielding = links.corridors();
    refillHosts(draft, clip, yielding);
    makeWay(draft, yielding, moved.floor());
    if (const Result<> lands = moved.validateLanding(draft); !lands)
        return failure(lands);

    const int leftOut = moved.addTo(draft);
    if (!clip.subregions.empty())
        draft.setGates(layout.gates());
    std::vector<Rect> vacated;
    std::ranges::transform(clip.passages, std::back_inserter(vacated), &Passage::bounds);
    Fallout fallout = settle(draft, layout, clip.floor() | Area(std::move(vacated)).cells());
    fallout.removedPassages += leftOut;
    const QStringList notes = links.restore(draft, seed);
    return Edited({std::move(draft), fallout.notes() + notes}, std::move(selected));
}

} // namespace undercroft
