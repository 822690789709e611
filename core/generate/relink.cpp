#include "core/generate/relink.h"

#include "core/base/text.h"
#include "core/generate/linking/gate_building.h"
#include "core/generate/terms.h"
#include "core/generate/things/spots.h"

#include <set>

namespace undercroft {
namespace {

/// Whether a passage is more than a way through, so that it may not be dropped when two become one.
bool isNotable(const Passage& passage)
{
    return isBarrier(passage) || !passage.id.empty() || !passage.type.isEmpty() ||
           !passage.properties.isEmpty();
}

RoomHandle roomBeyond(const Layout& layout, const Tie::Doorway& doorway)
{
    return layout.roomAt(doorway.reversed ? doorway.passage.from : doorway.passage.to);
}

Tie::Doorway doorwayFrom(const Layout& layout, RoomHandle room, PassageHandle passage)
{
    return {layout[passage], layout.roomAt(layout[passage].from) != room};
}

/// Extends a tie over the corridor that it leads into, and removes that, if a new one would be as good.
void takeUpCorridor(Layout& draft, Tie& tie, const PassageTest& stays)
{
    const RoomHandle corridor = draft.rooms().find(tie.other);
    if (!draft[corridor].isCorridor() || isKept(draft[corridor]))
        return;
    const std::vector<PassageHandle> onward = draft.passagesIn(draft[corridor].cells);
    if (onward.size() != 1 || stays(draft[onward.front()]))
        return;
    const Passage& near = tie.doorways.front().passage;
    const Tie::Doorway far = doorwayFrom(draft, corridor, onward.front());
    const std::vector<ThingHandle> things = draft.thingsIn(draft[corridor].cells);
    if ((isNotable(near) && isNotable(far.passage)) || draft[roomBeyond(draft, far)].id == tie.room ||
        (!things.empty() && (isBarrier(near) || isBarrier(far.passage))) ||
        std::ranges::any_of(things, [&](ThingHandle thing) { return draft[thing].pinned; }))
        return;

    tie.corridor = std::exchange(tie.other, draft[roomBeyond(draft, far)].id);
    tie.doorways.push_back(far);
    for (const ThingHandle thing : things) {
        tie.things.push_back(draft[thing]);
        draft.remove(thing);
    }
    draft.remove(onward.front());
    draft.remove(corridor);
}

/// Gives a new passage, which faces away from the tie's room, all but the place of an old one.
void fit(Passage& seam, const Tie::Doorway& doorway)
{
    Passage fitted = doorway.passage;
    fitted.from = doorway.reversed ? seam.to : seam.from;
    fitted.to = doorway.reversed ? seam.from : seam.to;
    seam = std::move(fitted);
}

/// A gate's lock belongs where the link enters the gated subregion, whichever end that is.
Passage* gateSeam(const Layout& draft, std::span<Passage> seams, const Passage& lock)
{
    const Subregion* first = subregionOfRoomAt(draft, seams.front().from);
    const Subregion* last = subregionOfRoomAt(draft, seams.back().to);
    for (const Gate& gate : draft.gates()) {
        if (first == last || !std::ranges::contains(lock.keys, gate.key))
            continue;
        if (last && last->id == gate.to)
            return wayInto(draft, seams, last);
        for (auto seam = seams.rbegin(); first && first->id == gate.to && seam != seams.rend(); ++seam) {
            if (subregionOfRoomAt(draft, seam->from) == first)
                return &*seam;
        }
    }
    return nullptr;
}

void refit(const Layout& draft, std::span<Passage> seams, const Tie& tie)
{
    // The doorway that matters most goes last, in case both come to the same seam.
    std::vector<std::pair<Passage*, const Tie::Doorway*>> places;
    for (const Tie::Doorway& doorway : tie.doorways) {
        Passage* seam = gateSeam(draft, seams, doorway.passage);
        if (!seam)
            seam = &doorway == &tie.doorways.front() ? &seams.front() : &seams.back();
        places.emplace_back(seam, &doorway);
    }
    std::ranges::stable_sort(places, {}, [](const auto& place) {
        return std::pair(isNotable(place.second->passage), place.second->passage.kind);
    });
    if (places.front().first == places.back().first)
        places.erase(places.begin(), places.end() - 1);
    for (const auto& [seam, doorway] : places)
        fit(*seam, *doorway);
}

Path pathFor(Linker& linker, const Tie& tie, RoomHandle room, RoomHandle other)
{
    const Layout& draft = linker.draft();
    const Tie::Doorway& last = tie.doorways.back();
    const Cell oldDoor = draft[other].cells.nearestTo(last.reversed ? last.passage.from : last.passage.to);

    std::vector<Doorstep> places = passageCandidates(draft, room, other);
    std::erase_if(places, [&](Doorstep place) { return bool(draft.passageAt(place.edge())); });
    if (!places.empty()) {
        const Doorstep best = std::ranges::min(places, {}, [&](Doorstep place) {
            const bool isOldPlace = last.passage.covers(place.edge());
            return std::tuple(!isOldPlace, isCrowded(draft, place), stepsBetween(place.to, oldDoor));
        });
        return {best.from, best.to};
    }
    // A corridor is met at its old door, so that it is not left with a tail.
    const Cell from = draft[room].cells.nearestTo(oldDoor);
    return linker.route({.sources = {&room, 1},
                         .isTarget = [&](RoomHandle beyond) { return beyond == other; },
                         .from = from,
                         .to = draft[other].isCorridor() ? oldDoor : draft[other].cells.nearestTo(from),
                         .detour = 24},
                        Squeeze::Cramped);
}

Result<> retie(Layout& draft, const Tie& tie, Seed seed)
{
    const RoomHandle room = draft.rooms().find(tie.room);
    const RoomHandle other = draft.rooms().find(tie.other);
    if (!room || !other)
        return {};
    const Subregion* home = draft.subregionOf(room);
    const Subregion* away = draft.subregionOf(other);
    const Ground ground = [&](const Subregion* subregion) {
        return subregion == home || subregion == away ||
               (!(home && home == away) && !isGated(draft, subregion));
    };
    Recipe style = draft.recipeOf(home);
    style.doors = 0;
    style.corridorWidth = std::max(
        {style.corridorWidth, tie.doorways.front().passage.width, tie.doorways.back().passage.width});
    Linker linker(draft, ground, style, Random(seed, "relink", tie.room.utf8() + '\n' + tie.other.utf8()));
    const Path path = pathFor(linker, tie, room, other);
    if (path.empty()) {
        const Cell cell = tie.doorways.front().passage.from;
        return refusal(
            filled(Text::tr("There is no space for a corridor from %1 to %2, which it led to at %3"),
                   draft[room].title(), draft[other].title(), cell),
            cell);
    }
    const auto dress = [&](std::span<Passage> seams) { refit(draft, seams, tie); };
    const std::span<const RoomHandle> corridors = linker.build(path, {dress, tie.corridor});
    if (tie.things.empty())
        return {};
    Spots spots(draft, corridors.empty() ? room : corridors.front());
    for (Thing thing : tie.things) {
        thing.at = spots.takeNear(thing.at);
        draft.add(std::move(thing));
    }
    return {};
}

} // namespace

std::vector<Tie> untie(Layout& draft, std::span<const RoomHandle> rooms, const PassageTest& isHeld)
{
    const PassageTest stays = [&](const Passage& passage) {
        return passage.pinned || (isHeld && isHeld(passage));
    };
    const std::set<RoomHandle> moving(std::from_range, rooms);
    std::vector<RoomHandle> ordered(std::from_range, rooms);
    std::ranges::sort(ordered, {}, [&](RoomHandle room) { return draft[room].cells.first(); });
    std::vector<Tie> ties;
    std::set<RoomId> awaited; // What an earlier tie leads to, and has to be there when that is made again.
    for (const RoomHandle room : ordered) {
        for (const PassageHandle passage : draft.passagesIn(draft[room].cells)) {
            const Tie::Doorway doorway = doorwayFrom(draft, room, passage);
            if (stays(doorway.passage) || moving.contains(roomBeyond(draft, doorway)))
                continue;
            Tie tie{draft[room].id, draft[roomBeyond(draft, doorway)].id, {doorway}};
            draft.remove(passage);
            if (!awaited.contains(tie.other))
                takeUpCorridor(draft, tie, stays);
            awaited.insert(tie.other);
            ties.push_back(std::move(tie));
        }
    }
    return ties;
}

Result<> relink(Layout& draft, std::span<const Tie> ties, Seed seed)
{
    for (const Tie& tie : ties) {
        if (Result<> tied = retie(draft, tie, seed); !tied)
            return tied;
    }
    return {};
}

} // namespace undercroft
