#include "core/formats/export/cell_walls.h"

namespace undercroft {

Field<Sides> cellWalls(const Layout& layout, WallsWanted wanted)
{
    const Rect map = layout.bounds();
    const bool rockCounts = wanted == WallsWanted::All;
    const auto parts = [rockCounts](RoomHandle here, RoomHandle there) {
        return int(here != there) & (int(bool(there)) | int(rockCounts));
    };

    // A band at a time keeps the copy of the grid small, and the inner loop has no branches so it vectorises.
    Field<Sides> walls(map);
    for (int top = 0; top < map.height; top += chunkSide) {
        const Rect band = Rect{0, top, map.width, chunkSide} & map;
        Field<RoomHandle> rooms = layout.roomField(band.grown(1));
        rooms.fill(CellSet(band.grown(1)) - CellSet(map), RoomHandle{~0U});
        for (int y = band.y; y < band.bottom(); ++y) {
            const RoomHandle* const above = &rooms[Cell{0, y - 1}];
            const RoomHandle* const row = &rooms[Cell{0, y}];
            const RoomHandle* const below = &rooms[Cell{0, y + 1}];
            Sides* const out = &walls[Cell{0, y}];
            for (int x = 0; x < map.width; ++x) {
                const RoomHandle here = row[x];
                const int sides = parts(here, above[x]) | parts(here, row[x + 1]) << 1 |
                                  parts(here, below[x]) << 2 | parts(here, row[x - 1]) << 3;
                out[x] = Sides(here ? sides : 0);
            }
        }
    }

    for (const auto& [handle, passage] : layout.passages()) {
        for (int index = 0; index < passage.width; ++index) {
            const Edge edge = passage.edge(index);
            const bool east = edge.side == Edge::Side::East;
            walls[edge.cell] &= ~(east ? 2 : 4);
            walls[edge.otherCell()] &= ~(east ? 8 : 1);
        }
    }
    return walls;
}

} // namespace undercroft
