#include "core/edit/selected_records.h"

#include "core/model/room_set.h"

namespace undercroft {
namespace {

template <typename Record>
std::vector<Handle<Record>> joinedInMapOrder(const Layout& layout, std::vector<Handle<Record>> these,
                                             const std::vector<Handle<Record>>& those)
{
    these.insert(these.end(), those.begin(), those.end());
    return layout.inMapOrder(std::move(these));
}

} // namespace

Records Records::of(const Layout& layout, const Selection& selection)
{
    return {selectedRecords<Subregion>(layout, selection),
            layout.inMapOrder(selectedHandles<Room>(layout, selection)),
            selectedHandles<Passage>(layout, selection),
            layout.inMapOrder(selectedHandles<Thing>(layout, selection))};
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

void Records::takeContentsOfRooms(const Layout& layout)
{
    const RoomSet taken(layout, rooms);
    passages = joinedInMapOrder(layout, layout.passagesOf(rooms), passages);
    std::erase_if(passages, [&](PassageHandle passage) { return taken.sidesHeld(layout[passage]) == 1; });
    things = joinedInMapOrder(layout, layout.thingsOf(rooms), things);
}

} // namespace undercroft
