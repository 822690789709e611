#include "core/model/layout.h"

#include "core/model/limits.h"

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

std::pair<Cell, std::string_view> placeOf(const Thing& thing)
{
    return {thing.at, thing.id.utf8()};
}

template <typename Record>
std::vector<Handle<Record>> inMapOrder(const Table<Record>& table, std::vector<Handle<Record>> handles)
{
    std::ranges::sort(handles);
    handles.erase(std::ranges::unique(handles).begin(), handles.end());
    // Sorting keys held beside the handles spares a walk to the record in every comparison.
    std::vector<std::pair<decltype(placeOf(table[{}])), Handle<Record>>> placed;
    placed.reserve(handles.size());
    for (const Handle<Record> handle : handles)
        placed.emplace_back(placeOf(table[handle]), handle);
    std::ranges::sort(placed);
    std::ranges::transform(placed, handles.begin(), [](const auto& entry) { return entry.second; });
    return handles;
}

template <typename Record>
std::vector<Handle<Record>> recordsIn(const Table<Record>& table, const CellIndex<Record>& index,
                                      std::span<const Rect> rects)
{
    std::vector<Handle<Record>> found;
    for (const Rect rect : rects)
        index.forEachIn(rect, [&](Handle<Record> handle) { found.push_back(handle); });
    return inMapOrder(table, std::move(found));
}

/// `counterpart` finds the record of `b` that stands for one of `a`.
template <typename Record, typename Counterpart>
bool sameRecords(const Table<Record>& a, const Table<Record>& b, Counterpart counterpart)
{
    return a.size() == b.size() && std::ranges::all_of(a.differencesFrom(b), [&](Handle<Record> handle) {
               const Record* mine = a.get(handle);
               const Record* theirs = mine ? b.get(counterpart(*mine)) : nullptr;
               return !mine || (theirs && *mine == *theirs);
           });
}

} // namespace

bool Prefab::operator==(const Prefab& other) const
{
    return name == other.name && (layout == other.layout || *layout == *other.layout);
}

Layout::Layout(Size size)
    : m_bounds{0, 0, size.width, size.height}, m_grid(size), m_passageIndex(size), m_thingIndex(size)
{
    Q_ASSERT(validateSize(size));
}

Layout::Layout(const Layout& other) = default;
Layout::Layout(Layout&& other) noexcept = default;
Layout& Layout::operator=(const Layout& other) = default;
Layout& Layout::operator=(Layout&& other) noexcept = default;
Layout::~Layout() = default;

Field<RoomHandle> Layout::roomField(Rect window) const
{
    Field<RoomHandle> field(window);
    forEachChunkPart(window & m_bounds, [&](Cell chunk, Rect part) {
        if (const GridChunk* cells = m_grid.get(chunk)) {
            for (Cell cell = part.topLeft(); cell.y < part.bottom(); ++cell.y)
                std::copy_n(&(*cells)[indexInChunk(cell)], part.width, &field[cell]);
        }
    });
    return field;
}

PassageHandle Layout::passageAt(Edge edge) const
{
    PassageHandle found;
    m_passageIndex.forEachIn(Rect::of(edge.cell), [&](PassageHandle handle) {
        if (m_passages[handle].covers(edge))
            found = handle;
    });
    return found;
}

void Layout::collectRooms(Rect area, std::vector<RoomHandle>& found) const
{
    forEachChunkPart(area & m_bounds, [&](Cell chunk, Rect part) {
        const GridChunk* cells = m_grid.get(chunk);
        for (int y = part.y; cells && y < part.bottom(); ++y) {
            const RoomHandle* row = &(*cells)[indexInChunk({part.x, y})];
            for (int x = 0; x < part.width; ++x) {
                const bool seen =
                    (x > 0 && row[x] == row[x - 1]) || (y > part.y && row[x] == row[x - chunkSide]);
                if (row[x] && !seen)
                    found.push_back(row[x]);
            }
        }
    });
}

std::vector<RoomHandle> Layout::roomsIn(Rect area) const
{
    std::vector<RoomHandle> found;
    if (area.contains(m_bounds)) {
        for (const auto& [handle, room] : m_rooms)
            found.push_back(handle);
    } else {
        collectRooms(area, found);
    }
    return inMapOrder(m_rooms, std::move(found));
}

std::vector<RoomHandle> Layout::roomsIn(const CellSet& area) const
{
    std::vector<RoomHandle> found;
    for (const Rect rect : area.rects())
        collectRooms(rect, found);
    return inMapOrder(m_rooms, std::move(found));
}

std::vector<PassageHandle> Layout::passagesIn(Rect area) const
{
    return recordsIn(m_passages, m_passageIndex, {&area, 1});
}

std::vector<PassageHandle> Layout::passagesIn(const CellSet& area) const
{
    return recordsIn(m_passages, m_passageIndex, area.rects());
}

std::vector<ThingHandle> Layout::thingsIn(Rect area) const
{
    return recordsIn(m_things, m_thingIndex, {&area, 1});
}

std::vector<ThingHandle> Layout::thingsIn(const CellSet& area) const
{
    return recordsIn(m_things, m_thingIndex, area.rects());
}

const Recipe& Layout::recipeOf(const Subregion* subregion) const
{
    return subregion && subregion->recipe ? *subregion->recipe : settings().recipe;
}

void Layout::setSubregions(std::vector<Subregion> subregions)
{
    m_subregions = Shared(SubregionList(std::move(subregions)));
}

void Layout::putSubregion(Subregion subregion)
{
    std::vector<Subregion> all = subregions().all();
    std::erase_if(all, [&](const Subregion& other) { return other.id == subregion.id; });
    all.push_back(std::move(subregion));
    setSubregions(std::move(all));
}

void Layout::setGates(std::vector<Gate> gates)
{
    std::ranges::stable_sort(gates, {},
                             [](const Gate& gate) { return std::tie(gate.from, gate.to, gate.key); });
    m_gates = Shared(std::move(gates));
}

void Layout::paint(const CellSet& cells, RoomHandle room)
{
    for (const Run run : cells.runs()) {
        Q_ASSERT(m_bounds.contains(run.rect()));
        for (Cell cell{run.left, run.y}; cell.x < run.right;) {
            const int count = std::min(run.right - cell.x, chunkSide - cell.x % chunkSide);
            RoomHandle* first = &m_grid.write(chunkOf(cell))[indexInChunk(cell)];
            Q_ASSERT(!room || std::count(first, first + count, RoomHandle{}) == count);
            std::fill_n(first, count, room);
            cell.x += count;
        }
    }
}

RoomHandle Layout::add(Room room)
{
    const RoomHandle handle = m_rooms.add(std::move(room));
    paint(m_rooms[handle].cells, handle);
    return handle;
}

PassageHandle Layout::add(Passage passage)
{
    const PassageHandle handle = m_passages.add(std::move(passage));
    m_passageIndex.insert(m_passages[handle].bounds(), handle);
    return handle;
}

ThingHandle Layout::add(Thing thing)
{
    const ThingHandle handle = m_things.add(std::move(thing));
    m_thingIndex.insert(m_things[handle].bounds(), handle);
    return handle;
}

void Layout::replace(RoomHandle handle, Room room)
{
    // Only the cells that change hands are written, so a dab on a huge room copies one chunk.
    const CellSet& before = m_rooms[handle].cells;
    paint(before - room.cells, {});
    paint(room.cells - before, handle);
    m_rooms.replace(handle, std::move(room));
}

void Layout::replace(PassageHandle handle, Passage passage)
{
    m_passageIndex.erase(m_passages[handle].bounds(), handle);
    m_passageIndex.insert(passage.bounds(), handle);
    m_passages.replace(handle, std::move(passage));
}

void Layout::replace(ThingHandle handle, Thing thing)
{
    m_thingIndex.erase(m_things[handle].bounds(), handle);
    m_thingIndex.insert(thing.bounds(), handle);
    m_things.replace(handle, std::move(thing));
}

void Layout::remove(RoomHandle handle)
{
    paint(m_rooms[handle].cells, {});
    m_rooms.remove(handle);
}

void Layout::remove(PassageHandle handle)
{
    m_passageIndex.erase(m_passages[handle].bounds(), handle);
    m_passages.remove(handle);
}

void Layout::remove(ThingHandle handle)
{
    m_thingIndex.erase(m_things[handle].bounds(), handle);
    m_things.remove(handle);
}

bool Layout::operator==(const Layout& other) const
{
    const auto same = [](const auto& a, const auto& b) { return a.isSameAs(b) || *a == *b; };
    const auto byId = [](const auto& record) { return record.id; };
    return m_bounds == other.m_bounds && same(m_settings, other.m_settings) &&
           same(m_subregions, other.m_subregions) && same(m_gates, other.m_gates) &&
           sameRecords(m_rooms, other.m_rooms, byId) && sameRecords(m_things, other.m_things, byId) &&
           sameRecords(m_passages, other.m_passages,
                       [&](const Passage& passage) { return other.passageAt(passage.edge()); });
}

} // namespace undercroft
