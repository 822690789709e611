#include "core/edit/change.h"

#include "core/base/text.h"
#include "core/edit/passage_edits.h"
#include "core/edit/picking.h"
#include "core/edit/subregion_edits.h"
#include "core/edit/thing_edits.h"
#include "core/edit/walls.h"

namespace undercroft {
namespace {

/// `taken` says whether another record has the id.
template <typename Id>
Result<> validateId(const Id& id, bool taken, Cell where)
{
    if (id.empty())
        return badInput(Text::tr("An id cannot be empty"), where);
    if (taken)
        return badInput(filled(Text::tr("The id \"%1\" is already in use"), id), where);
    return {};
}

template <typename Key>
void rekey(std::set<Key>& keys, const Key& from, const Key& to)
{
    if (from != to) {
        keys.erase(from);
        keys.insert(to);
    }
}

void followRoomId(Layout& draft, const RoomId& from, const RoomId& to)
{
    for (const auto& [handle, room] : draft.rooms()) {
        if (room.carvedFrom == from)
            draft.change(handle, [&](Room& carved) { carved.carvedFrom = to; });
    }
}

void followSubregionId(Layout& draft, const SubregionId& from, const SubregionId& to)
{
    std::vector<Gate> gates = draft.gates();
    for (Gate& gate : gates) {
        gate.from = gate.from == from ? to : gate.from;
        gate.to = gate.to == from ? to : gate.to;
    }
    draft.setGates(std::move(gates));
}

/// Calls `visit(handle)` for each room, passage and thing that the pin command works on.
template <typename Visit>
void forEachPinnable(const Layout& layout, const Selection& selection, Visit visit)
{
    Selection all = selection.within(layout);
    for (const SubregionId& id : std::exchange(all.subregions, {}))
        all |= contentsOf(layout, *layout.subregions().find(id));
    for (const RoomId& id : all.rooms)
        visit(layout.rooms().find(id));
    for (const Edge edge : all.passages)
        visit(layout.passageAt(edge));
    for (const ThingId& id : all.things)
        visit(layout.things().find(id));
}

} // namespace

Result<Edited> changeRooms(const Layout& layout, const Selection& selection,
                           const std::function<void(Room&)>& change)
{
    Layout draft = layout;
    Selection selected = selection.within(layout);
    for (const RoomId& id : std::set(selected.rooms)) {
        const RoomHandle handle = draft.rooms().find(id);
        const Room before = draft[handle];
        Room room = before;
        change(room);
        if (room == before)
            continue;
        const Cell where = before.cells.first();
        if (room.cells != before.cells)
            return badInput(Text::tr("A room's cells are changed with the drawing tools"), where);
        if (const Result<> valid = validateId(room.id, room.id != id && draft.rooms().find(room.id), where);
            !valid)
            return failure(valid);
        if (room.kept == before.kept && room.pinned == before.pinned)
            room.kept = true;
        if (!room.isGrown())
            room.paintedIn = room.paintedOut = {};
        draft.replace(handle, room);
        // Nothing may be carved from a corridor.
        if (room.id != id || (room.isCorridor() && !before.isCorridor()))
            followRoomId(draft, id, room.isCorridor() ? RoomId{} : room.id);
        rekey(selected.rooms, id, room.id);
    }
    return Edited({std::move(draft)}, std::move(selected));
}

Result<Edited> changePassages(const Layout& layout, const Selection& selection,
                              const std::function<void(Passage&)>& change)
{
    Layout draft = layout;
    Selection selected = selection.within(layout);
    std::vector<Rect> changed;
    for (const Edge edge : std::set(selected.passages)) {
        const PassageHandle handle = draft.passageAt(edge);
        const Passage before = draft[handle];
        Passage passage = before;
        change(passage);
        if (passage == before)
            continue;
        if (!passage.id.empty() && passage.id != before.id) {
            if (const Result<> valid =
                    validateId(passage.id, bool(draft.passages().find(passage.id)), before.from);
                !valid)
                return failure(valid);
        }
        if (passage.pinned == before.pinned)
            passage.pinned = true;
        if (before.kind == PassageKind::Locked && passage.kind == before.kind && passage.keys.empty())
            return badInput(Text::tr("A lock needs a key"), before.from);
        draft.remove(handle);
        const Result<PassageHandle> put = putPassage(draft, std::move(passage));
        if (!put)
            return failure(put);
        changed.push_back(before.bounds());
        rekey(selected.passages, edge, draft[*put].edge());
    }
    const Fallout fallout = settle(draft, layout, Area(std::move(changed)).cells());
    return Edited({std::move(draft), fallout.notes()}, std::move(selected));
}

Result<Edited> changeThings(const Layout& layout, const Selection& selection,
                            const std::function<void(Thing&)>& change)
{
    Layout draft = layout;
    Selection selected = selection.within(layout);
    for (const ThingId& id : std::set(selected.things)) {
        const ThingHandle handle = draft.things().find(id);
        const Thing before = draft[handle];
        Thing thing = before;
        change(thing);
        if (thing == before)
            continue;
        if (const Result<> valid =
                validateId(thing.id, thing.id != id && draft.things().find(thing.id), before.at);
            !valid)
            return failure(valid);
        if (thing.pinned == before.pinned)
            thing.pinned = true;
        if (before.kind == kinds::key && thing.kind == before.kind && thing.key.empty())
            return badInput(Text::tr("A key needs a name"), before.at);
        if (const Result<> valid = completeThing(draft, thing); !valid)
            return failure(valid);
        rekey(selected.things, id, thing.id);
        draft.replace(handle, std::move(thing));
    }
    return Edited({std::move(draft)}, std::move(selected));
}

Result<Edited> changeSubregions(const Layout& layout, const Selection& selection,
                                const std::function<void(Subregion&)>& change)
{
    Layout draft = layout;
    Selection selected = selection.within(layout);
    std::vector<Subregion> all = layout.subregions().all();
    for (const SubregionId& id : std::set(selected.subregions)) {
        const Subregion& before = *layout.subregions().find(id);
        Subregion& subregion = all[layout.subregions().positionOf(before)];
        change(subregion);
        if (subregion.id != id) {
            const bool taken = std::ranges::count(all, subregion.id, &Subregion::id) > 1;
            if (const Result<> valid = validateId(subregion.id, taken, before.area.cells().first()); !valid)
                return failure(valid);
            followSubregionId(draft, id, subregion.id);
            rekey(selected.subregions, id, subregion.id);
        }
        if (subregion.area != before.area) {
            draft.setSubregions(all);
            if (const Result<> fits = validateArea(draft, subregion.area.cells(), subregion.id); !fits)
                return failure(fits);
        }
    }
    draft.setSubregions(std::move(all));
    return Edited({std::move(draft)}, std::move(selected));
}

Result<Edited> setPinned(const Layout& layout, const Selection& selection, bool pinned)
{
    Layout draft = layout;
    int count = 0;
    forEachPinnable(layout, selection, [&](auto handle) {
        ++count;
        if (layout[handle].pinned != pinned)
            draft.change(handle, [&](auto& record) { record.pinned = pinned; });
    });
    if (count == 0)
        return refusal(Text::tr("Select a room, a passage or a thing to pin"));
    return Edited({std::move(draft)});
}

bool allPinned(const Layout& layout, const Selection& selection)
{
    int pinned = 0;
    int loose = 0;
    forEachPinnable(layout, selection, [&](auto handle) { ++(layout[handle].pinned ? pinned : loose); });
    return pinned > 0 && loose == 0;
}

} // namespace undercroft
