#include "core/model/layout.h"
#include "core/model/map_order.h"

#include <cstring>

namespace undercroft {
namespace {

Cell placeOf(const Room& room)
{
    return room.cells.first();
}

Edge placeOf(const Passage& passage)
{
    return passage.edge();
}

Cell placeOf(const Thing& thing)
{
    return thing.at;
}

template <typename Record>
std::vector<Handle<Record>> sortedByPlace(const Table<Record>& table, std::vector<Handle<Record>> handles)
{
    // By slot first, which finds the repeats and visits the records in the order that they lie in memory.
    sortByRank(handles, &Handle<Record>::slot);
    handles.erase(std::ranges::unique(handles).begin(), handles.end());
    if (handles.size() < 2)
        return handles;

    struct Placed {
        std::uint32_t rank = 0;
        Handle<Record> handle;
    };
    std::vector<Placed> placed;
    placed.reserve(handles.size());
    for (const Handle<Record> handle : handles)
        placed.push_back({rankOnMap(placeOf(table[handle])), handle});
    sortByRank(placed, &Placed::rank,
               [&](Placed a, Placed b) { return table[a.handle].id < table[b.handle].id; });
    std::ranges::transform(placed, handles.begin(), &Placed::handle);
    return handles;
}

/// Gathers the passages or things in some parts of a map.
template <typename Record>
class Gatherer {
public:
    Gatherer(const Layout& layout, const CellIndex<Record>& index) : m_layout(layout), m_index(index) {}

    Gatherer& add(Rect area)
    {
        m_index.forEachIn(area & m_layout.bounds(),
                          [&](Handle<Record> handle) { m_found.push_back(handle); });
        return *this;
    }
    Gatherer& add(const CellSet& area)
    {
        for (const Run run : area.runs())
            add(run.rect());
        return *this;
    }
    Gatherer& add(std::span<const RoomHandle> rooms)
    {
        for (const RoomHandle room : rooms)
            add(m_layout[room].cells);
        return *this;
    }

    std::vector<Handle<Record>> inMapOrder() { return m_layout.inMapOrder(std::move(m_found)); }

private:
    const Layout& m_layout;
    const CellIndex<Record>& m_index;
    std::vector<Handle<Record>> m_found;
};

template <typename Record>
std::vector<Handle<Record>> candidatesFor(const NameIndex<Record>& index, std::string_view name)
{
    std::vector<Handle<Record>> found;
    index.forEachCandidate(name, [&](Handle<Record> handle) { found.push_back(handle); });
    return found;
}

/// Adds each room that has a cell in the area, a few times at most.
void collectRooms(const Layout& layout, Rect area, std::vector<RoomHandle>& found)
{
    forEachChunkPart(area & layout.bounds(), [&](Cell chunk, Rect part) {
        const Layout::GridChunk* cells = layout.gridChunk(chunk);
        for (int y = part.y; cells && y < part.bottom(); ++y) {
            const RoomHandle* row = &(*cells)[indexInChunk({part.x, y})];
            const RoomHandle* above = y > part.y ? row - chunkSide : nullptr;
            if (above && std::memcmp(row, above, part.width * sizeof(RoomHandle)) == 0)
                continue;
            for (int x = 0; x < part.width; ++x) {
                const bool seen = (x > 0 && row[x] == row[x - 1]) || (above && row[x] == above[x]);
                if (row[x] && !seen)
                    found.push_back(row[x]);
            }
        }
    });
}

} // namespace

Field<RoomHandle> Layout::roomField(Rect window) const
{
    Field<RoomHandle> field(window);
    forEachChunkPart(window & m_bounds, [&](Cell chunk, Rect part) {
        if (const GridChunk* cells = gridChunk(chunk)) {
            for (Cell cell = part.topLeft(); cell.y < part.bottom(); ++cell.y)
                std::copy_n(&(*cells)[indexInChunk(cell)], part.width, &field[cell]);
        }
    });
    return field;
}

PassageHandle Layout::passageAt(Edge edge) const
{
    PassageHandle found;
    m_passageCells.forEachIn(Rect::of(edge.cell) & m_bounds, [&](PassageHandle handle) {
        if (m_passages[handle].covers(edge))
            found = handle;
    });
    return found;
}

bool Layout::hasPassageOn(Cell cell) const
{
    return m_passageCells.hasAnyIn(Rect::of(cell) & m_bounds);
}

bool Layout::hasThingOn(Cell cell) const
{
    return m_thingCells.hasAnyIn(Rect::of(cell) & m_bounds);
}

std::vector<RoomHandle> Layout::roomsIn(Rect area) const
{
    std::vector<RoomHandle> found;
    if (area.contains(m_bounds)) {
        for (const auto& [handle, room] : m_rooms)
            found.push_back(handle);
    } else {
        collectRooms(*this, area, found);
    }
    return inMapOrder(std::move(found));
}

std::vector<RoomHandle> Layout::roomsIn(const CellSet& area) const
{
    std::vector<RoomHandle> found;
    for (const Rect rect : area.rects())
        collectRooms(*this, rect, found);
    return inMapOrder(std::move(found));
}

std::vector<PassageHandle> Layout::passagesIn(Rect area) const
{
    return Gatherer(*this, m_passageCells).add(area).inMapOrder();
}

std::vector<PassageHandle> Layout::passagesIn(const CellSet& area) const
{
    return Gatherer(*this, m_passageCells).add(area).inMapOrder();
}

std::vector<PassageHandle> Layout::passagesOf(std::span<const RoomHandle> rooms) const
{
    return Gatherer(*this, m_passageCells).add(rooms).inMapOrder();
}

std::vector<ThingHandle> Layout::thingsIn(Rect area) const
{
    return Gatherer(*this, m_thingCells).add(area).inMapOrder();
}

std::vector<ThingHandle> Layout::thingsIn(const CellSet& area) const
{
    return Gatherer(*this, m_thingCells).add(area).inMapOrder();
}

std::vector<ThingHandle> Layout::thingsOf(std::span<const RoomHandle> rooms) const
{
    return Gatherer(*this, m_thingCells).add(rooms).inMapOrder();
}

std::vector<RoomHandle> Layout::inMapOrder(std::vector<RoomHandle> rooms) const
{
    return sortedByPlace(m_rooms, std::move(rooms));
}

std::vector<PassageHandle> Layout::inMapOrder(std::vector<PassageHandle> passages) const
{
    return sortedByPlace(m_passages, std::move(passages));
}

std::vector<ThingHandle> Layout::inMapOrder(std::vector<ThingHandle> things) const
{
    return sortedByPlace(m_things, std::move(things));
}

std::vector<ThingHandle> Layout::thingsIndexedAs(const ThingKind& kind) const
{
    // The few kinds that are indexed differ in their hashes, so every candidate is one.
    return inMapOrder(candidatesFor(m_thingKinds, kind.utf8()));
}

std::vector<PassageHandle> Layout::locks() const
{
    return inMapOrder(candidatesFor(m_passageKinds, nameOf(PassageKind::Locked)));
}

std::vector<RoomHandle> Layout::roomsCarvedFrom(const RoomId& host) const
{
    std::vector<RoomHandle> rooms = candidatesFor(m_hosts, host.utf8());
    std::erase_if(rooms, [&](RoomHandle room) { return m_rooms[room].carvedFrom != host; });
    return inMapOrder(std::move(rooms));
}

} // namespace undercroft
