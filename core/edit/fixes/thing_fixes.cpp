#include "core/edit/fixes/fixes.h"
#include "core/edit/thing_edits.h"
#include "core/rules/progression.h"
#include "core/rules/step.h"

namespace undercroft {
namespace {

/// The cell nearest the middle of a room that nothing stands on, if it has one.
Cell freeCellIn(const Layout& layout, RoomHandle room)
{
    std::vector<Cell> used;
    for (const ThingHandle thing : layout.thingsIn(layout[room].cells))
        used.push_back(layout[thing].at);
    const CellSet free = layout[room].cells - CellSet::fromCells(used);
    const Cell middle = middleOf(layout[room]);
    return free.empty() ? middle : free.nearestTo(middle);
}

/// Where a key for a lock could go, best first: the nearest few rooms that can be reached without it, with
/// dead ends ahead of the rest, and last of all the start's room.
std::vector<RoomHandle> roomsBeforeLock(const FixRequest& request, PassageHandle lock)
{
    constexpr std::size_t roomsTried = 8;
    const Cell door = request.layout[lock].from;
    Layout walled = request.layout;
    walled.remove(lock);
    const RoomGraph graph(request.layout);
    const ThingHandle start = startOf(walled);
    if (!start)
        return {walled.roomAt(door)};

    std::vector<RoomHandle> rooms = reachableRooms(walled, request.progress);
    std::erase_if(rooms, [&](RoomHandle room) { return walled[room].isCorridor(); });
    std::ranges::stable_sort(rooms, {},
                             [&](RoomHandle room) { return stepsBetween(walled[room].cells.first(), door); });
    rooms.resize(std::min(rooms.size(), roomsTried));
    std::ranges::stable_partition(
        rooms, [&](RoomHandle room) { return graph.neighbourCount(graph.nodeOf(room)) == 1; });
    rooms.push_back(walled.roomAt(walled[start].at));
    return rooms;
}

/// Does `place(draft, room, lock)` in each room in turn, and keeps the first that leaves the fewest errors.
template <typename Place>
Result<Edited> inBestRoom(const FixRequest& request, Place place)
{
    const PassageHandle lock = request.layout.passageAt(request.problem.passages.front());
    std::optional<Edited> best;
    int fewest = 0;
    for (const RoomHandle room : roomsBeforeLock(request, lock)) {
        Edited draft({request.layout}, Selection{});
        place(draft, room, request.layout[lock]);
        const int errors = checkLayout(draft.layout, request.progress).count(Severity::Error);
        if (!best || errors < fewest) {
            best = std::move(draft);
            fewest = errors;
        }
        if (fewest == 0)
            break;
    }
    return std::move(*best);
}

/// Whether the level's gates or other keys make this name a single-use one.
bool isSingleUseName(const Layout& layout, const KeyName& name)
{
    for (const auto& [handle, thing] : layout.things()) {
        if (thing.key == name && thing.singleUse)
            return true;
    }
    return std::ranges::any_of(layout.gates(),
                               [&](const Gate& gate) { return gate.key == name && gate.singleUse; });
}

void addKeys(Edited& draft, RoomHandle room, const KeyName& name, int entries, Seed seed)
{
    const bool singleUse = isSingleUseName(draft.layout, name);
    Random random(seed, "quick fix", name.utf8());
    for (int count = singleUse ? entries : std::min(entries, 1); count > 0; --count) {
        const ThingId id = draft.layout.things().unusedId(random);
        draft.layout.add(Thing{.id = id,
                               .kind = kinds::key,
                               .at = freeCellIn(draft.layout, room),
                               .key = name,
                               .singleUse = singleUse,
                               .pinned = true});
        draft.selection->things.insert(id);
    }
}

/// Moves in as many of the problem's keys of one name as the lock needs.
void moveKeys(Edited& draft, RoomHandle room, const Problem& problem, const KeyName& name, int entries)
{
    Holding moved;
    for (const ThingId& id : problem.things) {
        const ThingHandle key = draft.layout.things().find(id);
        if (draft.layout[key].key != name || moved.serves(entries))
            continue;
        moved.add(draft.layout[key].singleUse);
        draft.layout.change(key, [at = freeCellIn(draft.layout, room)](Thing& thing) { thing.at = at; });
        draft.selection->things.insert(id);
    }
}

} // namespace

Result<Edited> bringKeysBeforeLock(const FixRequest& request)
{
    const Problem& problem = request.problem;
    return inBestRoom(request, [&](Edited& draft, RoomHandle room, const Passage& lock) {
        for (const KeyName& name : problem.keys) {
            const int entries = keysNeeded(lock).at(name);
            if (!problem.things.empty())
                moveKeys(draft, room, problem, name, entries);
            else
                addKeys(draft, room, name, entries, request.seed);
        }
    });
}

Result<Edited> addSpareKey(const FixRequest& request)
{
    return inBestRoom(request, [&](Edited& draft, RoomHandle room, const Passage& lock) {
        for (const auto& [name, entries] : keysNeeded(lock)) {
            if (isSingleUseName(request.layout, name))
                addKeys(draft, room, name, entries, request.seed);
        }
    });
}

Result<Edited> addStart(const FixRequest& request)
{
    const Layout& layout = request.layout;
    std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
    if (rooms.empty())
        return refusal(Text::tr("A start needs a room to stand in"));
    const RoomHandle room = std::ranges::min(rooms, {}, [&](RoomHandle each) {
        const Subregion* home = layout.subregionOf(each);
        const bool behindAGate = home && std::ranges::count(layout.gates(), home->id, &Gate::to) > 0;
        return std::pair(behindAGate, layout[each].isCorridor());
    });
    return addThing(layout, {.kind = kinds::start, .at = freeCellIn(layout, room)}, request.seed);
}

Result<Edited> addExit(const FixRequest& request)
{
    const Layout& layout = request.layout;
    const std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
    if (rooms.empty())
        return refusal(Text::tr("An exit needs a room to stand in"));
    const Distances distances = distancesFromStart(layout, request.progress);
    const RoomHandle room = std::ranges::max(rooms, {}, [&](RoomHandle each) {
        const Cell cell = layout[each].cells.first();
        const int steps = distances.steps.valueOr(cell, 0);
        return std::tuple(steps != Distances::unreached, !layout[each].isCorridor(), steps, cell);
    });
    return addThing(layout, {.kind = kinds::exit, .at = freeCellIn(layout, room)}, request.seed);
}

} // namespace undercroft
