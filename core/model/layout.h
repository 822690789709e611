#pragma once

#include "core/base/field.h"
#include "core/model/cell_index.h"
#include "core/model/export_target.h"
#include "core/model/passage.h"
#include "core/model/room.h"
#include "core/model/subregion_list.h"
#include "core/model/table.h"
#include "core/model/thing.h"

#include <memory>

namespace undercroft {

class Layout;

using RoomHandle = Handle<Room>;
using PassageHandle = Handle<Passage>;
using ThingHandle = Handle<Thing>;

/// A small layout kept under a name, to stamp or to use as a room shape.
struct Prefab {
    QString name;
    std::shared_ptr<const Layout> layout;

    bool operator==(const Prefab& other) const;
};

/// What belongs to a layout as a whole.
struct LayoutSettings {
    QString name;
    std::optional<Seed> seed;
    bool thinWalls = true; ///< Off, rooms touch only at passages.
    Recipe recipe;         ///< For subregions without their own, and for a map without subregions.
    std::vector<Prefab> prefabs;
    std::vector<ExportTarget> exports;
    bool exportOnSave = false;
    Properties properties;

    bool operator==(const LayoutSettings&) const = default;
};

/// One map, as a value. A copy takes microseconds at any size and shares everything it does not change, so an
/// edit works on a copy (its draft), undo keeps copies, and any thread may read its own copy.
///
/// The functions that change it keep its indexes right and no more. The invariants are the caller's to keep:
/// upkeep.h helps, and invariants.h checks.
class Layout {
public:
    /// The room of each cell of a chunk, in reading order.
    using GridChunk = std::array<RoomHandle, chunkSide * chunkSide>;

    Layout() : Layout(Size{1, 1}) {}
    explicit Layout(Size size);
    // Out of line: every file that handles a layout would otherwise compile its own copy of these.
    Layout(const Layout& other);
    Layout(Layout&& other) noexcept;
    Layout& operator=(const Layout& other);
    Layout& operator=(Layout&& other) noexcept;
    ~Layout();

    Size size() const { return m_bounds.size(); }
    Rect bounds() const { return m_bounds; }
    int floorCellCount() const { return m_floorCellCount; }
    /// Whether a lock or a one-way passage stands anywhere. Without one, adding links can spoil nothing.
    bool limitsWalks() const { return m_limitingPassageCount > 0; }
    const LayoutSettings& settings() const { return *m_settings; }
    const SubregionList& subregions() const { return *m_subregions; }
    /// Sorted by `from`, `to` and key.
    const std::vector<Gate>& gates() const { return *m_gates; }
    const Table<Room>& rooms() const { return m_rooms; }
    const Table<Passage>& passages() const { return m_passages; }
    const Table<Thing>& things() const { return m_things; }

    const Room& operator[](RoomHandle handle) const { return m_rooms[handle]; }
    const Passage& operator[](PassageHandle handle) const { return m_passages[handle]; }
    const Thing& operator[](ThingHandle handle) const { return m_things[handle]; }

    /// None for rock, and off the map.
    RoomHandle roomAt(Cell cell) const
    {
        const GridChunk* chunk = m_bounds.contains(cell) ? gridChunk(chunkOf(cell)) : nullptr;
        return chunk ? (*chunk)[indexInChunk(cell)] : RoomHandle{};
    }
    /// Null for a chunk that never had floor.
    const GridChunk* gridChunk(Cell chunk) const { return m_grid.get(chunkNumber(chunk)); }
    /// A flat copy of the grid, for work that visits every cell. The window may reach off the map.
    Field<RoomHandle> roomField(Rect window) const;
    /// The passage over an edge, which for a wide one need not be its first.
    PassageHandle passageAt(Edge edge) const;
    /// Whether a passage has the cell on either side.
    bool hasPassageOn(Cell cell) const;
    bool hasThingOn(Cell cell) const;

    /// Those with a cell in the area, each once, in an order that follows from the layout's content alone:
    /// rooms by first cell, passages by edge, things by cell and then id.
    std::vector<RoomHandle> roomsIn(Rect area) const;
    std::vector<RoomHandle> roomsIn(const CellSet& area) const;
    std::vector<PassageHandle> passagesIn(Rect area) const;
    std::vector<PassageHandle> passagesIn(const CellSet& area) const;
    std::vector<ThingHandle> thingsIn(Rect area) const;
    std::vector<ThingHandle> thingsIn(const CellSet& area) const;

    /// Those with a cell in one of the rooms, in that order too.
    std::vector<PassageHandle> passagesOf(std::span<const RoomHandle> rooms) const;
    std::vector<ThingHandle> thingsOf(std::span<const RoomHandle> rooms) const;
    /// Each once, in that order.
    std::vector<RoomHandle> inMapOrder(std::vector<RoomHandle> rooms) const;
    std::vector<PassageHandle> inMapOrder(std::vector<PassageHandle> passages) const;
    std::vector<ThingHandle> inMapOrder(std::vector<ThingHandle> things) const;

    /// In map order. These are indexed, so they cost what they find.
    std::vector<ThingHandle> starts() const { return thingsIndexedAs(kinds::start); }
    std::vector<ThingHandle> exits() const { return thingsIndexedAs(kinds::exit); }
    std::vector<ThingHandle> keys() const { return thingsIndexedAs(kinds::key); }
    std::vector<PassageHandle> locks() const;
    std::vector<RoomHandle> roomsCarvedFrom(const RoomId& host) const;

    /// The subregion that a room is in, or null.
    const Subregion* subregionOf(RoomHandle room) const { return subregions().holding(m_rooms[room].cells); }
    /// A subregion's recipe, or the layout's.
    const Recipe& recipeOf(const Subregion* subregion) const;

    LayoutSettings& editSettings() { return m_settings.write(); }
    void setSubregions(std::vector<Subregion> subregions);
    /// Adds it, or replaces the one with its id.
    void putSubregion(Subregion subregion);
    void setGates(std::vector<Gate> gates);

    /// A room's cells must be on the map and in no other room; the others must be on the map.
    RoomHandle add(Room room);
    PassageHandle add(Passage passage);
    ThingHandle add(Thing thing);
    void replace(RoomHandle handle, Room room);
    void replace(PassageHandle handle, Passage passage);
    void replace(ThingHandle handle, Thing thing);
    void remove(RoomHandle handle);
    void remove(PassageHandle handle);
    void remove(ThingHandle handle);

    /// Replaces a record with a changed copy: `layout.change(handle, [](Room& room) { room.kept = true; })`.
    template <typename Record, typename Change>
    void change(Handle<Record> handle, Change edit)
    {
        Record record = (*this)[handle];
        edit(record);
        replace(handle, std::move(record));
    }

    /// The same content, whatever the handles.
    bool operator==(const Layout& other) const;

private:
    void paint(const CellSet& cells, RoomHandle room);
    std::vector<ThingHandle> thingsIndexedAs(const ThingKind& kind) const;

    Rect m_bounds;
    int m_floorCellCount = 0;
    int m_limitingPassageCount = 0;
    Shared<LayoutSettings> m_settings{LayoutSettings{}};
    Shared<SubregionList> m_subregions{SubregionList{}};
    Shared<std::vector<Gate>> m_gates{std::vector<Gate>{}};
    Table<Room> m_rooms;
    Table<Passage> m_passages;
    Table<Thing> m_things;
    SharedArray<GridChunk> m_grid;
    CellIndex<Passage> m_passageCells;
    CellIndex<Thing> m_thingCells;
    NameIndex<Room> m_hosts;
    NameIndex<Passage> m_passageKinds;
    NameIndex<Thing> m_thingKinds;
};

/// What an edit or a generator gives back.
struct Outcome {
    Layout layout;
    QStringList notes; ///< What else happened that the designer should know, a sentence each.
};

} // namespace undercroft
