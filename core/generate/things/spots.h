#pragma once

#include "core/model/layout.h"

#include <map>

/// Where in a room a thing may stand.
namespace undercroft {

/// The cells that some passages or things have.
template <typename Record>
CellSet cellsOfRecords(const Layout& layout, const std::vector<Handle<Record>>& records)
{
    std::vector<Run> runs;
    for (const Handle<Record> record : records) {
        const Rect cells = layout[record].bounds();
        for (int y = cells.y; y < cells.bottom(); ++y)
            runs.push_back({y, cells.x, cells.right()});
    }
    return CellSet::fromRuns(std::move(runs));
}

/// A random cell with no thing and no passage, away from the walls if one is soon found.
std::optional<Cell> freeSpot(const Layout& layout, RoomHandle room, Random& random);

/// The cells of a room that have no thing and no passage, to hand out one after another.
class Spots {
public:
    /// The room must stay as it is while this is used.
    Spots(const Layout& layout, RoomHandle room);

    /// The nearest that is left, away from the walls if any is; in a full room, just the nearest cell.
    Cell takeNear(Cell wanted);

private:
    /// By row, so that finding and taking a cell cost its distance and not the room.
    using Rows = std::map<int, std::vector<Run>>;

    const CellSet& m_cells;
    Rows m_inner;
    Rows m_alongWalls;
};

} // namespace undercroft
