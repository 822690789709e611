#pragma once

#include "core/edit/selection.h"

/// Looking a selection up in a layout. What the layout does not have is passed over.
namespace undercroft {

/// The selected rooms, passages or things, in the order of their ids or edges.
template <typename Record>
std::vector<Handle<Record>> selectedHandles(const Layout& layout, const Selection& selection)
{
    std::vector<Handle<Record>> handles;
    if constexpr (std::is_same_v<Record, Room>) {
        handles = layout.rooms().findEach(selection.rooms);
    } else if constexpr (std::is_same_v<Record, Thing>) {
        handles = layout.things().findEach(selection.things);
    } else {
        for (const Edge edge : selection.passages) {
            if (const PassageHandle handle = layout.passageAt(edge); handle && layout[handle].edge() == edge)
                handles.push_back(handle);
        }
    }
    std::erase(handles, Handle<Record>{});
    return handles;
}

/// The selected records of one kind, in that order too.
template <typename Record>
std::vector<const Record*> selectedRecords(const Layout& layout, const Selection& selection)
{
    std::vector<const Record*> records;
    if constexpr (std::is_same_v<Record, Subregion>) {
        for (const SubregionId& id : selection.subregions)
            records.push_back(layout.subregions().find(id));
        std::erase(records, nullptr);
    } else {
        for (const Handle<Record> handle : selectedHandles<Record>(layout, selection))
            records.push_back(&layout[handle]);
    }
    return records;
}

/// Records of one layout, as an edit works on them: subregions by id, and the rest in map order.
struct Records {
    std::vector<const Subregion*> subregions;
    std::vector<RoomHandle> rooms;
    std::vector<PassageHandle> passages;
    std::vector<ThingHandle> things;

    static Records of(const Layout& layout, const Selection& selection);
    /// Not in map order, but as they lie in memory, which is far quicker to go through on a large map. For
    /// work whose result does not depend on the order.
    static Records inAnyOrder(const Layout& layout, const Selection& selection);
    static Records all(const Layout& layout);
    /// The rooms, passages and things that are in a subregion.
    static Records in(const Layout& layout, const Subregion& subregion);

    bool empty() const { return subregions.empty() && rooms.empty() && passages.empty() && things.empty(); }
    Rect bounds(const Layout& layout) const;
    Selection selection(const Layout& layout) const;
    /// What is left of the selection that these were looked up from. It shares the ids that are all there.
    Selection remainderOf(const Selection& selection, const Layout& layout) const;
    /// Adds the things in its rooms and the passages between two of them. A passage on their border is a link
    /// to the rest of the map, and is dropped.
    void takeContentsOfRooms(const Layout& layout);
};

} // namespace undercroft
