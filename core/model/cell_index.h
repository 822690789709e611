#pragma once

#include "core/model/chunks.h"
#include "core/model/table.h"

namespace undercroft {

/// Finds the small records (passages, things) that touch a cell or a rectangle of the map.
template <typename Record>
class CellIndex {
public:
    CellIndex() = default;
    explicit CellIndex(Size map) : m_map{0, 0, map.width, map.height}, m_chunks(map) {}

    void insert(Rect cells, Handle<Record> handle)
    {
        forEachEntry(cells, handle, [](Entries& entries, Entry entry) {
            entries.insert(std::ranges::lower_bound(entries, entry), entry);
        });
    }

    void erase(Rect cells, Handle<Record> handle)
    {
        forEachEntry(cells, handle, [](Entries& entries, Entry entry) {
            entries.erase(std::ranges::lower_bound(entries, entry));
        });
    }

    /// Calls `visit(handle)` once for each cell that a record has in the rectangle.
    template <typename Visit>
    void forEachIn(Rect cells, Visit visit) const
    {
        forEachChunkPart(cells & m_map, [&](Cell chunk, Rect part) {
            const Entries* entries = m_chunks.get(chunk);
            if (!entries)
                return;
            const int last = indexInChunk({part.right() - 1, part.bottom() - 1});
            auto entry = std::ranges::lower_bound(*entries, indexInChunk(part.topLeft()), {}, &Entry::cell);
            for (; entry != entries->end() && entry->cell <= last; ++entry) {
                if (const int x = chunk.x * chunkSide + entry->cell % chunkSide;
                    x >= part.x && x < part.right())
                    visit(entry->handle);
            }
        });
    }

private:
    struct Entry {
        int cell = 0;
        Handle<Record> handle;
        friend auto operator<=>(Entry, Entry) = default;
    };
    using Entries = std::vector<Entry>;

    template <typename Change>
    void forEachEntry(Rect cells, Handle<Record> handle, Change change)
    {
        Q_ASSERT(m_map.contains(cells));
        for (Cell cell = cells.topLeft(); cell.y < cells.bottom(); ++cell.y) {
            for (cell.x = cells.x; cell.x < cells.right(); ++cell.x)
                change(m_chunks.write(chunkOf(cell)), Entry{indexInChunk(cell), handle});
        }
    }

    Rect m_map;
    Chunks<Entries> m_chunks;
};

} // namespace undercroft
