#include "core/edit/selection.h"

#include "core/edit/selected_records.h"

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

template <typename Record, typename IdOf>
auto gatherIds(const Layout& layout, std::span<const Handle<Record>> handles, IdOf idOf)
{
    using Id = std::remove_cvref_t<std::invoke_result_t<IdOf, const Record&>>;
    std::vector<Id> ids;
    ids.reserve(handles.size());
    for (const Handle<Record> handle : handles)
        ids.push_back(std::invoke(idOf, layout[handle]));
    return IdSet<Id>::of(std::move(ids));
}

} // namespace

IdSet<RoomId> idsOf(const Layout& layout, std::span<const RoomHandle> rooms)
{
    return gatherIds(layout, rooms, &Room::id);
}

IdSet<Edge> idsOf(const Layout& layout, std::span<const PassageHandle> passages)
{
    return gatherIds(layout, passages, [](const Passage& passage) { return passage.edge(); });
}

IdSet<ThingId> idsOf(const Layout& layout, std::span<const ThingHandle> things)
{
    return gatherIds(layout, things, &Thing::id);
}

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
    return Records::inAnyOrder(layout, *this).remainderOf(*this, layout);
}

Rect Selection::bounds(const Layout& layout) const
{
    return Records::inAnyOrder(layout, *this).bounds(layout);
}

Selection& Selection::operator|=(const Selection& other)
{
    forEachKind(*this, other, [](auto& mine, const auto& theirs) {
        for (const auto& id : theirs)
            mine.insert(id);
    });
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
