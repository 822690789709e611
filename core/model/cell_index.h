#pragma once

#include "core/model/chunks.h"
#include "core/model/handle.h"
#include "core/model/shared_array.h"
#include "core/model/sorted_list.h"

namespace undercroft {

/// Finds the small records (passages, things) that touch a cell or a rectangle. All cells must be on the map.
template <typename Record>
class CellIndex {
public:
    void insert(Rect cells, Handle<Record> handle) { changeEach(cells, handle, &Entries::insert); }
    void erase(Rect cells, Handle<Record> handle) { changeEach(cells, handle, &Entries::erase); }

    void move(Rect from, Rect to, Handle<Record> handle)
    {
        if (from != to) {
            erase(from, handle);
            insert(to, handle);
        }
    }

    /// Calls `visit(handle)` once for each cell that a record has in the rectangle.
    template <typename Visit>
    void forEachIn(Rect cells, Visit visit) const
    {
        forEachChunkPart(cells, [&](Cell chunk, Rect part) {
            const Entries* entries = m_chunks.get(chunkNumber(chunk));
            if (!entries)
                return;
            const int first = indexInChunk(part.topLeft());
            const int last = indexInChunk({part.right() - 1, part.bottom() - 1});
            entries->forEachBetween(entryOf(first), entryOf(last + 1), [&](std::uint64_t entry) {
                if (const int x = chunk.x * chunkSide + int(entry >> 32) % chunkSide;
                    x >= part.x && x < part.right())
                    visit(Handle<Record>{std::uint32_t(entry)});
            });
        });
    }

    bool hasAnyIn(Rect cells) const
    {
        bool any = false;
        forEachIn(cells, [&](Handle<Record>) { any = true; });
        return any;
    }

private:
    /// An entry is a cell's place in its chunk above a slot.
    using Entries = SortedList<std::uint64_t>;

    static std::uint64_t entryOf(int place, Handle<Record> handle = {})
    {
        return std::uint64_t(place) << 32 | handle.slot;
    }

    template <typename Change>
    void changeEach(Rect cells, Handle<Record> handle, Change change)
    {
        for (Cell cell = cells.topLeft(); cell.y < cells.bottom(); ++cell.y) {
            for (cell.x = cells.x; cell.x < cells.right(); ++cell.x)
                (m_chunks.write(chunkNumber(chunkOf(cell))).*change)(entryOf(indexInChunk(cell), handle));
        }
    }

    SharedArray<Entries> m_chunks;
};

} // namespace undercroft
