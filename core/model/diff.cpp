#include "core/model/diff.h"

#include <map>

namespace undercroft {
namespace {

class DirtyChunks {
public:
    explicit DirtyChunks(Rect map) : m_map(map) {}

    void add(Rect cells)
    {
        forEachChunkPart(cells & m_map, [&](Cell chunk, Rect part) {
            Rect& dirty = m_parts[chunk];
            dirty = dirty | part;
        });
    }

    void add(const CellSet& cells)
    {
        // A set that sprawls, such as a long corridor, would dirty far too much by its bounds.
        if (const Rect bounds = cells.bounds(); bounds.size().area() <= chunkSide * chunkSide)
            return add(bounds);
        for (const Rect rect : cells.rects())
            add(rect);
    }

    std::vector<Rect> rects() const
    {
        std::vector<Rect> result;
        result.reserve(m_parts.size());
        for (const auto& [chunk, part] : m_parts)
            result.push_back(part);
        return result;
    }

private:
    Rect m_map;
    std::map<Cell, Rect> m_parts;
};

template <typename Record>
std::vector<Handle<Record>> changedHandles(const Table<Record>& before, const Table<Record>& after)
{
    std::vector<Handle<Record>> handles;
    before.holdsForDifferences(after, [&](Handle<Record> handle) {
        handles.push_back(handle);
        return true;
    });
    return handles;
}

bool differsOnlyInCells(const Room& a, const Room& b)
{
    return a.id == b.id && a.name == b.name && a.shape == b.shape && a.pinned == b.pinned;
}

void markRoom(DirtyChunks& dirty, const Room* before, const Room* after)
{
    if (before && after && before->cells != after->cells && differsOnlyInCells(*before, *after))
        return dirty.add((before->cells - after->cells) | (after->cells - before->cells));
    for (const Room* room : {before, after}) {
        if (room)
            dirty.add(room->cells);
    }
}

template <typename Record>
void markRecords(DirtyChunks& dirty, const Table<Record>& table, const std::vector<Handle<Record>>& handles)
{
    for (const Handle<Record> handle : handles) {
        if (const Record* record = table.get(handle))
            dirty.add(record->bounds());
    }
}

void markSubregions(DirtyChunks& dirty, const SubregionList& these, const SubregionList& others)
{
    for (const Subregion& subregion : these) {
        if (const Subregion* other = others.find(subregion.id); !other || *other != subregion)
            dirty.add(subregion.area.cells());
    }
}

std::vector<Rect> dirtyRects(const Layout& before, const Layout& after, const Diff& changes)
{
    DirtyChunks dirty(after.bounds());
    // Past this many records, finding where they are costs more than it can save.
    constexpr std::size_t manyRecords = 4000;
    if (changes.resized ||
        changes.rooms.size() + changes.passages.size() + changes.things.size() > manyRecords) {
        dirty.add(after.bounds());
        return dirty.rects();
    }
    for (const RoomHandle handle : changes.rooms)
        markRoom(dirty, before.rooms().get(handle), after.rooms().get(handle));
    for (const Layout* layout : {&before, &after}) {
        markRecords(dirty, layout->passages(), changes.passages);
        markRecords(dirty, layout->things(), changes.things);
    }
    if (changes.subregions) {
        markSubregions(dirty, before.subregions(), after.subregions());
        markSubregions(dirty, after.subregions(), before.subregions());
    }
    return dirty.rects();
}

} // namespace

Diff diff(const Layout& before, const Layout& after)
{
    const auto differ = [](const auto& a, const auto& b) { return &a != &b && a != b; };
    Diff changes{
        .resized = before.size() != after.size(),
        .settings = differ(before.settings(), after.settings()),
        .subregions = differ(before.subregions(), after.subregions()),
        .gates = differ(before.gates(), after.gates()),
        .rooms = changedHandles(before.rooms(), after.rooms()),
        .passages = changedHandles(before.passages(), after.passages()),
        .things = changedHandles(before.things(), after.things()),
    };
    changes.dirty = dirtyRects(before, after, changes);
    return changes;
}

} // namespace undercroft
