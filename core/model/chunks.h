#pragma once

#include "core/base/geometry.h"
#include "core/model/limits.h"

namespace undercroft {

/// The map is stored, compared and drawn in squares of this many cells a side.
inline constexpr int chunkSide = 64;

/// The column and row of the chunk that holds a cell of the map.
constexpr Cell chunkOf(Cell cell)
{
    return {cell.x / chunkSide, cell.y / chunkSide};
}

/// A number for each chunk of the largest map, in reading order.
constexpr std::size_t chunkNumber(Cell chunk)
{
    return chunk.y * (maxSide / chunkSide) + chunk.x;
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

} // namespace undercroft
