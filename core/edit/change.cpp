#include "core/edit/change.h"

#include "core/base/text.h"
#include "core/edit/key_names.h"
#include "core/edit/passage_edits.h"
#include "core/edit/selected_records.h"
#include "core/edit/subregion_edits.h"
#include "core/edit/thing_edits.h"
#include "core/edit/walls.h"
#include "core/model/floor.h"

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
void rekey(IdSet<Key>& keys, const Key& from, const Key& to)
{
    if (from != to) {
        keys.erase(from);
        keys.insert(to);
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

} // namespace

Result<Edited> changeRooms(const Layout& layout, const Selection& selection,
                           const std::function<void(Room&)>& change)
{
    Layout draft = layout;
    const Records records = Records::of(layout, selection);
    Selection selected = records.remainderOf(selection, layout);
    for (const RoomHandle handle : records.rooms) {
        const Room& before = draft[handle];
        const RoomId id = before.id;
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
        rekey(selected.rooms, id, room.id);
        // Nothing may be carved from a corridor.
        if (room.id != id || room.isCorridor())
            changeHost(draft, id, room.isCorridor() ? RoomId{} : room.id);
        draft.replace(handle, std::move(room));
    }
    return Edited({std::move(draft)}, std::move(selected));
}

Result<Edited> changePassages(const Layout& layout, const Selection& selection,
                              const std::function<void(Passage&)>& change)
{
    Layout draft = layout;
    const Records records = Records::of(layout, selection);
    Selection selected = records.remainderOf(selection, layout);
    std::vector<PassageHandle> changed;
    KeySuggestions suggestions(layout, KeySuggestions::For::Locks);
    for (const PassageHandle handle : records.passages) {
        const Passage& before = layout[handle];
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
        if (passage.kind == PassageKind::Locked && passage.keys.empty())
            passage.keys = {suggestions.next()};
        draft.remove(handle);
        const Result<PassageHandle> put = putPassage(draft, std::move(passage));
        if (!put)
            return failure(put);
        changed.push_back(handle);
        rekey(selected.passages, before.edge(), draft[*put].edge());
    }
    const Fallout fallout = settle(draft, layout, cellsBeside(layout, changed));
    return Edited({std::move(draft), fallout.notes()}, std::move(selected));
}

Result<Edited> changeThings(const Layout& layout, const Selection& selection,
                            const std::function<void(Thing&)>& change)
{
    Layout draft = layout;
    const Records records = Records::of(layout, selection);
    Selection selected = records.remainderOf(selection, layout);
    KeySuggestions suggestions(layout, KeySuggestions::For::Keys);
    for (const ThingHandle handle : records.things) {
        const Thing& before = layout[handle];
        const ThingId& id = before.id;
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
        if (const Result<> valid = completeThing(draft, thing, suggestions); !valid)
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
    const Records records = Records::of(layout, selection);
    Selection selected = records.remainderOf(selection, layout);
    if (selected.subregions.empty())
        return Edited({std::move(draft)}, std::move(selected));
    std::vector<Subregion> all = layout.subregions().all();
    std::vector<SubregionId> reshaped;
    for (const Subregion* before : records.subregions) {
        const SubregionId& id = before->id;
        Subregion& subregion = all[layout.subregions().positionOf(*before)];
        change(subregion);
        if (subregion.id != id) {
            const bool taken = std::ranges::count(all, subregion.id, &Subregion::id) > 1;
            if (const Result<> valid = validateId(subregion.id, taken, before->area.cells().first()); !valid)
                return failure(valid);
            followSubregionId(draft, id, subregion.id);
            rekey(selected.subregions, id, subregion.id);
        }
        if (subregion.area != before->area) {
            if (const Result<> fits = validateArea(layout, subregion.area.cells(), id); !fits)
                return failure(fits);
            reshaped.push_back(subregion.id);
        }
    }
    draft.setSubregions(std::move(all));
    // Each is clear of the others as they were, but two may have grown over the same cells.
    for (const SubregionId& id : reshaped) {
        if (const Result<> fits = validateArea(draft, draft.subregions().find(id)->area.cells(), id); !fits)
            return failure(fits);
    }
    return Edited({std::move(draft)}, std::move(selected));
}

Result<Edited> changeSettings(const Layout& layout, const std::function<void(LayoutSettings&)>& change)
{
    Layout draft = layout;
    change(draft.editSettings());
    return Edited({std::move(draft)});
}

} // namespace undercroft
