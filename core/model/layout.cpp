#include "core/model/layout.h"

#include "core/model/limits.h"

namespace undercroft {
namespace {

/// The name under which a record's kind is indexed. Most need not be.
std::string_view indexedKind(const Passage& passage)
{
    return passage.kind == PassageKind::Locked ? nameOf(passage.kind) : std::string_view();
}

std::string_view indexedKind(const Thing& thing)
{
    const bool indexed = thing.kind == kinds::start || thing.kind == kinds::exit || thing.kind == kinds::key;
    return indexed ? thing.kind.utf8() : std::string_view();
}

/// `counterpart` finds the record of `b` that stands for one of `a`.
template <typename Record, typename Counterpart>
bool sameRecords(const Table<Record>& a, const Table<Record>& b, Counterpart counterpart)
{
    return a.size() == b.size() && a.holdsForDifferences(b, [&](Handle<Record> handle) {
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

Layout::Layout(Size size) : m_bounds{0, 0, size.width, size.height}
{
    Q_ASSERT(validateSize(size));
}

Layout::Layout(const Layout& other) = default;
Layout::Layout(Layout&& other) noexcept = default;
Layout& Layout::operator=(const Layout& other) = default;
Layout& Layout::operator=(Layout&& other) noexcept = default;
Layout::~Layout() = default;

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
        m_floorCellCount += room ? run.length() : -run.length();
        for (Cell cell{run.left, run.y}; cell.x < run.right;) {
            const int count = std::min(run.right - cell.x, chunkSide - cell.x % chunkSide);
            RoomHandle* first = &m_grid.write(chunkNumber(chunkOf(cell)))[indexInChunk(cell)];
            Q_ASSERT(!room || std::count(first, first + count, RoomHandle{}) == count);
            std::fill_n(first, count, room);
            cell.x += count;
        }
    }
}

RoomHandle Layout::add(Room room)
{
    const RoomHandle handle = m_rooms.add(std::move(room));
    const Room& added = m_rooms[handle];
    paint(added.cells, handle);
    m_hosts.insert(added.carvedFrom.utf8(), handle);
    return handle;
}

PassageHandle Layout::add(Passage passage)
{
    Q_ASSERT(m_bounds.contains(passage.bounds()));
    const PassageHandle handle = m_passages.add(std::move(passage));
    const Passage& added = m_passages[handle];
    m_passageCells.insert(added.bounds(), handle);
    m_passageKinds.insert(indexedKind(added), handle);
    m_limitingPassageCount += int(added.limitsWalks());
    return handle;
}

ThingHandle Layout::add(Thing thing)
{
    Q_ASSERT(m_bounds.contains(thing.at));
    const ThingHandle handle = m_things.add(std::move(thing));
    const Thing& added = m_things[handle];
    m_thingCells.insert(added.bounds(), handle);
    m_thingKinds.insert(indexedKind(added), handle);
    return handle;
}

void Layout::replace(RoomHandle handle, Room room)
{
    const Room& before = m_rooms[handle];
    // Only the cells that change hands are written, so a dab on a huge room copies one chunk.
    if (before.cells != room.cells) {
        paint(before.cells - room.cells, {});
        paint(room.cells - before.cells, handle);
    }
    m_hosts.rename(before.carvedFrom.utf8(), room.carvedFrom.utf8(), handle);
    m_rooms.replace(handle, std::move(room));
}

void Layout::replace(PassageHandle handle, Passage passage)
{
    Q_ASSERT(m_bounds.contains(passage.bounds()));
    const Passage& before = m_passages[handle];
    m_passageCells.move(before.bounds(), passage.bounds(), handle);
    m_passageKinds.rename(indexedKind(before), indexedKind(passage), handle);
    m_limitingPassageCount += int(passage.limitsWalks()) - int(before.limitsWalks());
    m_passages.replace(handle, std::move(passage));
}

void Layout::replace(ThingHandle handle, Thing thing)
{
    Q_ASSERT(m_bounds.contains(thing.at));
    const Thing& before = m_things[handle];
    m_thingCells.move(before.bounds(), thing.bounds(), handle);
    m_thingKinds.rename(indexedKind(before), indexedKind(thing), handle);
    m_things.replace(handle, std::move(thing));
}

void Layout::remove(RoomHandle handle)
{
    const Room& room = m_rooms[handle];
    paint(room.cells, {});
    m_hosts.erase(room.carvedFrom.utf8(), handle);
    m_rooms.remove(handle);
}

void Layout::remove(PassageHandle handle)
{
    const Passage& passage = m_passages[handle];
    m_passageCells.erase(passage.bounds(), handle);
    m_passageKinds.erase(indexedKind(passage), handle);
    m_limitingPassageCount -= int(passage.limitsWalks());
    m_passages.remove(handle);
}

void Layout::remove(ThingHandle handle)
{
    const Thing& thing = m_things[handle];
    m_thingCells.erase(thing.bounds(), handle);
    m_thingKinds.erase(indexedKind(thing), handle);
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
