#include "core/edit/selection.h"

namespace undercroft {
namespace {

/// Calls `visit` with each of a selection's sets, beside the matching set of another.
template <typename Mine, typename Visit>
void forEachKind(Mine& mine, const Selection& other, Visit visit)
{
    visit(mine.subregions, other.subregions);
    visit(mine.rooms, other.rooms);
    visit(mine.passages, other.passages);
    visit(mine.things, other.things);
}

} // namespace

Selection Selection::addedBy(const Layout& before, const Layout& after)
{
    const Diff changes = diff(before, after);
    Selection added;
    for (const Subregion& subregion : after.subregions()) {
        if (!before.subregions().find(subregion.id))
            added.subregions.insert(subregion.id);
    }
    for (const RoomHandle handle : changes.rooms) {
        if (const Room* room = after.rooms().get(handle); room && !before.rooms().find(room->id))
            added.rooms.insert(room->id);
    }
    for (const PassageHandle handle : changes.passages) {
        if (const Passage* passage = after.passages().get(handle);
            passage && !before.passageAt(passage->edge()))
            added.passages.insert(passage->edge());
    }
    for (const ThingHandle handle : changes.things) {
        if (const Thing* thing = after.things().get(handle); thing && !before.things().find(thing->id))
            added.things.insert(thing->id);
    }
    return added;
}

bool Selection::contains(const Selection& other) const
{
    bool all = true;
    forEachKind(*this, other, [&](const auto& mine, const auto& theirs) {
        all = all && std::ranges::all_of(theirs, [&](const auto& key) { return mine.contains(key); });
    });
    return all;
}

Selection Selection::within(const Layout& layout) const
{
    Selection rest = *this;
    std::erase_if(rest.subregions, [&](const SubregionId& id) { return !layout.subregions().find(id); });
    std::erase_if(rest.rooms, [&](const RoomId& id) { return !layout.rooms().find(id); });
    std::erase_if(rest.things, [&](const ThingId& id) { return !layout.things().find(id); });
    std::erase_if(rest.passages, [&](Edge edge) {
        const PassageHandle handle = layout.passageAt(edge);
        return !handle || layout[handle].edge() != edge;
    });
    return rest;
}

Rect Selection::bounds(const Layout& layout) const
{
    Rect all;
    for (const SubregionId& id : subregions)
        all = all | layout.subregions().find(id)->area.cells().bounds();
    for (const RoomId& id : rooms)
        all = all | layout.rooms().get(id)->cells.bounds();
    for (const Edge edge : passages)
        all = all | layout[layout.passageAt(edge)].bounds();
    for (const ThingId& id : things)
        all = all | layout.things().get(id)->bounds();
    return all;
}

Selection& Selection::operator|=(const Selection& other)
{
    forEachKind(*this, other,
                [](auto& mine, const auto& theirs) { mine.insert(theirs.begin(), theirs.end()); });
    return *this;
}

Selection& Selection::operator-=(const Selection& other)
{
    forEachKind(*this, other, [](auto& mine, const auto& theirs) {
        for (const auto& key : theirs)
            mine.erase(key);
    });
    return *this;
}

} // namespace undercroft
