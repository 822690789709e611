#include "core/edit/selected_records.h"

#include "core/model/room_set.h"

namespace undercroft {
namespace {

template <typename Record>
std::vector<Handle<Record>> joinedInMapOrder(const Layout& layout, std::vector<Handle<Record>> these,
                                             const std::vector<Handle<Record>>& those)
{
    these.append_range(those);
    return layout.inMapOrder(std::move(these));
}

template <typename Record>
std::vector<Handle<Record>> selectedBySlot(const Layout& layout, const Selection& selection)
{
    std::vector<Handle<Record>> handles = selectedHandles<Record>(layout, selection);
    sortByRank(handles, &Handle<Record>::slot);
    return handles;
}

} // namespace

Records Records::of(const Layout& layout, const Selection& selection)
{
    Records records = inAnyOrder(layout, selection);
    records.rooms = layout.inMapOrder(std::move(records.rooms));
    records.passages = layout.inMapOrder(std::move(records.passages));
    records.things = layout.inMapOrder(std::move(records.things));
    return records;
}

Records Records::inAnyOrder(const Layout& layout, const Selection& selection)
{
    return {selectedRecords<Subregion>(layout, selection), selectedBySlot<Room>(layout, selection),
            selectedBySlot<Passage>(layout, selection), selectedBySlot<Thing>(layout, selection)};
}

Records Records::all(const Layout& layout)
{
    const Rect map = layout.bounds();
    Records records{{}, layout.roomsIn(map), layout.passagesIn(map), layout.thingsIn(map)};
    for (const Subregion& subregion : layout.subregions())
        records.subregions.push_back(&subregion);
    return records;
}

Records Records::in(const Layout& layout, const Subregion& subregion)
{
    Records records{.rooms = layout.roomsIn(subregion.area.cells())};
    std::erase_if(records.rooms, [&](RoomHandle room) { return layout.subregionOf(room) != &subregion; });
    records.takeContentsOfRooms(layout);
    return records;
}

Rect Records::bounds(const Layout& layout) const
{
    Rect box;
    for (const Subregion* subregion : subregions)
        box = box | subregion->area.cells().bounds();
    for (const RoomHandle room : rooms)
        box = box | layout[room].cells.bounds();
    for (const PassageHandle passage : passages)
        box = box | layout[passage].bounds();
    for (const ThingHandle thing : things)
        box = box | layout[thing].bounds();
    return box;
}

Selection Records::selection(const Layout& layout) const
{
    Selection selected{{}, idsOf(layout, rooms), idsOf(layout, passages), idsOf(layout, things)};
    for (const Subregion* subregion : subregions)
        selected.subregions.insert(subregion->id);
    return selected;
}

Selection Records::remainderOf(const Selection& selection, const Layout& layout) const
{
    const auto survivors = [&](const auto& ids, const auto& handles) {
        return handles.size() == ids.size() ? ids : idsOf(layout, handles);
    };
    Selection rest{{},
                   survivors(selection.rooms, rooms),
                   survivors(selection.passages, passages),
                   survivors(selection.things, things)};
    for (const Subregion* subregion : subregions)
        rest.subregions.insert(subregion->id);
    return rest;
}

void Records::takeContentsOfRooms(const Layout& layout)
{
    const RoomSet taken(layout, rooms);
    passages = joinedInMapOrder(layout, layout.passagesOf(rooms), passages);
    std::erase_if(passages, [&](PassageHandle passage) { return taken.sidesHeld(layout[passage]) == 1; });
    things = joinedInMapOrder(layout, layout.thingsOf(rooms), things);
}

} // namespace undercroft
