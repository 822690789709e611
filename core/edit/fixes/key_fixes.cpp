#include "core/edit/fixes/fixes.h"
#include "core/model/floor.h"
#include "core/rules/progression.h"
#include "core/rules/step.h"

namespace undercroft {
namespace {

bool isDeadEnd(const Layout& layout, RoomHandle room)
{
    const std::vector<PassageHandle> passages = layout.passagesIn(layout[room].cells);
    return layout.roomsIn(cellsBeside(layout, passages)).size() == 2;
}

/// Where a key for a lock could go, best first: the nearest few rooms that can be reached without it, with
/// dead ends ahead of the rest, and last of all the start's room.
std::vector<RoomHandle> roomsBeforeLock(const FixRequest& request, PassageHandle lock)
{
    constexpr std::ptrdiff_t roomsTried = 8;
    const Cell door = request.layout[lock].from;
    Layout walled = request.layout;
    walled.remove(lock);
    const ThingHandle start = startOf(walled);
    if (!start)
        return {walled.roomAt(door)};

    std::vector<RoomHandle> rooms = reachableRooms(walled, request.progress);
    std::erase_if(rooms, [&](RoomHandle room) { return walled[room].isCorridor(); });
    const auto last = rooms.begin() + std::min(std::ssize(rooms), roomsTried);
    std::ranges::partial_sort(rooms, last, {}, [&](RoomHandle room) {
        const Cell cell = walled[room].cells.first();
        return std::pair(stepsBetween(cell, door), cell);
    });
    rooms.erase(last, rooms.end());
    std::ranges::stable_partition(rooms, [&](RoomHandle room) { return isDeadEnd(request.layout, room); });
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
        const int errors = findingsOf(draft.layout, request.progress).count(Severity::Error);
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
    const auto saysSo = [&](const auto& keyOrGate) { return keyOrGate.key == name && keyOrGate.singleUse; };
    return std::ranges::any_of(layout.keys(), [&](ThingHandle key) { return saysSo(layout[key]); }) ||
           std::ranges::any_of(layout.gates(), saysSo);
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

} // namespace undercroft
