#pragma once

#include "core/model/layout.h"

#include <cstring>
#include <functional>

/// Questions about the floor of a layout, answered run by run.
namespace undercroft {

/// Cuts the part of a run that is on the map where its room changes, and calls `visit(stretch, room)` for
/// each piece, left to right. Rock has no room.
template <typename Visit>
void forEachStretch(const Layout& layout, Run run, Visit visit)
{
    Run stretch{run.y, std::max(run.left, 0), std::max(run.left, 0)};
    RoomHandle room;
    const auto extend = [&](RoomHandle next, int length) {
        if (next != room && stretch.length() > 0) {
            visit(stretch, room);
            stretch.left = stretch.right;
        }
        room = next;
        stretch.right += length;
    };
    forEachChunkPart(run.rect() & layout.bounds(), [&](Cell chunk, Rect part) {
        const Layout::GridChunk* grid = layout.gridChunk(chunk);
        if (!grid)
            return extend({}, part.width);
        const RoomHandle* cells = &(*grid)[indexInChunk(part.topLeft())];
        // A row that equals itself shifted by one is all one room.
        if (std::memcmp(cells, cells + 1, (part.width - 1) * sizeof(RoomHandle)) == 0)
            return extend(*cells, part.width);
        for (const RoomHandle cell : std::span(cells, part.width))
            extend(cell, 1);
    });
    if (stretch.length() > 0)
        visit(stretch, room);
}

/// The cells of an area that are floor, or that are in the rooms that `counts` accepts.
CellSet floorIn(const Layout& layout, const CellSet& area);
CellSet floorIn(const Layout& layout, const CellSet& area, const std::function<bool(RoomHandle)>& counts);

/// The union of runs that lie on or near one map and come in any order, such as those of many rooms.
CellSet unionOf(std::vector<Run> runs);
/// All the cells of some rooms.
CellSet floorOf(const Layout& layout, std::span<const RoomHandle> rooms);
/// The cells on both sides of some passages.
CellSet cellsBeside(const Layout& layout, std::span<const PassageHandle> passages);

/// Whether the edge lies between two rooms, with or without a passage.
bool liesBetweenRooms(const Layout& layout, Edge edge);

/// The edges to the east and south of an area's cells that lie between two rooms and have no passage, in
/// order.
std::vector<Edge> closedThinWalls(const Layout& layout, const CellSet& area);

} // namespace undercroft
