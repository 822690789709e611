#include "core/edit/move.h"

#include "core/base/text.h"
#include "core/edit/clip.h"
#include "core/edit/loose_links.h"
#include "core/edit/subregion_edits.h"
#include "core/edit/walls.h"
#include "core/model/floor.h"
#include "core/model/room_set.h"

namespace undercroft {
namespace {

/// Whether every passage of a corridor, of which it has two or more, leads to one of some other rooms.
bool runsBetween(const Layout& layout, RoomHandle corridor, const RoomSet& rooms)
{
    const std::vector<PassageHandle> ends = layout.passagesIn(layout[corridor].cells);
    return ends.size() >= 2 &&
           std::ranges::all_of(ends, [&](PassageHandle end) { return rooms.sidesHeld(layout[end]) == 1; });
}

/// The unpinned rooms that go along with some chosen ones: those nested in them, and corridors between them.
std::vector<RoomHandle> followersOf(const Layout& layout, std::span<const RoomHandle> rooms,
                                    const RoomSet& chosen)
{
    std::vector<RoomHandle> followers;
    for (const PassageHandle passage : layout.passagesOf(rooms)) {
        for (const Cell side : {layout[passage].from, layout[passage].to}) {
            if (const RoomHandle room = layout.roomAt(side);
                !chosen.contains(room) && layout[room].isCorridor())
                followers.push_back(room);
        }
    }
    followers = layout.inMapOrder(std::move(followers));
    std::erase_if(followers, [&](RoomHandle corridor) { return !runsBetween(layout, corridor, chosen); });
    for (const RoomHandle host : rooms) {
        for (const RoomHandle room : layout.roomsCarvedFrom(layout[host].id)) {
            if (layout[room].cells.withNeighbours().intersects(layout[host].cells))
                followers.push_back(room);
        }
    }
    std::erase_if(followers, [&](RoomHandle room) { return layout[room].pinned; });
    return followers;
}

Records withFollowers(const Layout& layout, Records records, const RoomSet& chosen)
{
    // Beside rooms, a passage moves only as a part of them or of their links.
    if (!records.rooms.empty())
        records.passages.clear();
    records.rooms.append_range(followersOf(layout, records.rooms, chosen));
    records.rooms = layout.inMapOrder(std::move(records.rooms));
    records.takeContentsOfRooms(layout);
    return records;
}

/// Takes the records off the draft, subregions aside, and the links from their rooms to the rest.
LooseLinks lift(Layout& draft, const Records& moving)
{
    for (const ThingHandle thing : moving.things)
        draft.remove(thing);
    for (const PassageHandle passage : moving.passages)
        draft.remove(passage);
    LooseLinks links(draft, moving.rooms);
    // The rooms come back under the same ids, so references to them are left alone.
    for (const RoomHandle room : moving.rooms)
        draft.remove(room);
    return links;
}

/// Gives the place of each room that lay wholly inside its host back to that host, and adds the hosts to
/// `yielding`.
void refillHosts(Layout& draft, const Layout& before, std::span<const RoomHandle> lifted,
                 std::set<RoomId>& yielding)
{
    for (const RoomHandle handle : lifted) {
        const Room& room = before[handle];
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

/// Marks what the designer moved: the chosen rooms, and the passages and things that move without their
/// rooms.
void markMoved(Clip& clip, const RoomSet& chosen, const RoomSet& moving)
{
    for (Room& room : clip.rooms)
        room.kept = room.kept || chosen.holds(room.cells.first());
    for (Passage& passage : clip.passages)
        passage.pinned = passage.pinned || !moving.holds(passage.from);
    for (Thing& thing : clip.things)
        thing.pinned = thing.pinned || !moving.holds(thing.at);
}

/// The edges that the selected passages have in the moved clip.
IdSet<Edge> edgesAfterMove(const Layout& layout, const Selection& selection, const Records& moving,
                           const Clip& moved)
{
    std::vector<Edge> edges;
    for (std::size_t index = 0; index < moving.passages.size(); ++index) {
        if (selection.passages.contains(layout[moving.passages[index]].edge()))
            edges.push_back(moved.passages[index].edge());
    }
    return IdSet<Edge>::of(std::move(edges));
}

} // namespace

Result<Edited> moveSelection(const Layout& layout, const Selection& selection, Motion motion, Seed seed)
{
    const Records records = Records::of(layout, selection);
    if (records.empty())
        return refusal(Text::tr("Nothing is selected"));
    if (motion == Motion{})
        return Edited({layout});

    const RoomSet chosen(layout, records.rooms);
    const Records moving = withFollowers(layout, records, chosen);
    Clip clip = Clip::ofRecords(layout, moving);
    markMoved(clip, chosen, RoomSet(layout, moving.rooms));
    Placement placement = Placement::about(clip.box, motion.orientation);
    placement.topLeft = placement.topLeft + motion.by;
    clip = std::move(clip).placed(placement);
    Selection selected = records.remainderOf(selection, layout);
    selected.passages = edgesAfterMove(layout, selection, moving, clip);

    Layout draft = layout;
    const LooseLinks links = lift(draft, moving);
    if (!moving.subregions.empty())
        removeSubregions(draft, selection.subregions);
    std::set<RoomId> yielding = links.corridors();
    refillHosts(draft, layout, moving.rooms, yielding);
    if (!yielding.empty())
        makeWay(draft, yielding, clip.floor());
    if (const Result<> lands = clip.validateLanding(draft); !lands)
        return failure(lands);

    const int leftOut = std::move(clip).addTo(draft).passagesLeftOut;
    if (!moving.subregions.empty())
        draft.setGates(layout.gates());
    Fallout fallout =
        settle(draft, layout, floorOf(layout, moving.rooms) | cellsBeside(layout, moving.passages));
    fallout.removedPassages += leftOut;
    const QStringList notes = links.restore(draft, seed);
    return Edited({std::move(draft), fallout.notes() + notes}, std::move(selected));
}

} // namespace undercroft
