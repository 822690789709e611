#pragma once

#include "core/base/geometry.h"
#include "core/base/shared.h"

#include <vector>

namespace undercroft {

/// The map is stored, compared and drawn in squares of this many cells a side.
inline constexpr int chunkSide = 64;

/// The column and row of the chunk that holds a cell of the map.
constexpr Cell chunkOf(Cell cell)
{
    return {cell.x / chunkSide, cell.y / chunkSide};
}

constexpr Rect cellsOfChunk(Cell chunk)
{
    return {chunk.x * chunkSide, chunk.y * chunkSide, chunkSide, chunkSide};
}

/// A cell's place within its chunk, in reading order.
constexpr int indexInChunk(Cell cell)
{
    return int(unsigned(cell.y) % chunkSide * chunkSide + unsigned(cell.x) % chunkSide);
}

/// Calls `visit(chunk, part)` for each chunk's part of a rectangle on the map.
template <typename Visit>
void forEachChunkPart(Rect cells, Visit visit)
{
    if (cells.empty())
        return;
    const Cell first = chunkOf(cells.topLeft());
    const Cell last = chunkOf({cells.right() - 1, cells.bottom() - 1});
    for (Cell chunk = first; chunk.y <= last.y; ++chunk.y) {
        for (chunk.x = first.x; chunk.x <= last.x; ++chunk.x)
            visit(chunk, cellsOfChunk(chunk) & cells);
    }
}

/// A shared value for each chunk of a map. Rows of chunks are shared too, so a copy costs one pointer a row.
template <typename Value>
class Chunks {
public:
    Chunks() = default;
    explicit Chunks(Size map)
        : m_rows((map.height + chunkSide - 1) / chunkSide,
                 Shared<Row>(Row((map.width + chunkSide - 1) / chunkSide)))
    {
    }

    /// Null for a chunk that was never written. The same address means the same content.
    const Value* get(Cell chunk) const { return (*m_rows[chunk.y])[chunk.x].get(); }
    Value& write(Cell chunk) { return m_rows[chunk.y].write()[chunk.x].write(); }

private:
    using Row = std::vector<Shared<Value>>;
    std::vector<Shared<Row>> m_rows;
};

} // namespace undercroft
