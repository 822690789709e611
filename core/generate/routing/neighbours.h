#pragma once

#include "core/base/progress.h"
#include "core/model/layout.h"

namespace undercroft {

/// Two rooms with no other between them.
struct Neighbours {
    RoomHandle first;
    RoomHandle second;
    int gap = 0;  ///< The cells of rock between them; 0 where they touch.
    Cell meeting; ///< Halfway across the gap.

    /// The cell of one of the two that is nearest to the other.
    Cell shoreOf(const Room& room) const;
};

/// Spreads from all the rooms at once over an area, and lists each pair that meets, the nearest first. The
/// seed settles ties. The rooms must be in map order, each with a cell in the area. The cost is linear
/// in the rows and columns that come near a room. Told to stop, it lists only some.
std::vector<Neighbours> findNeighbours(const Layout& layout, const CellSet& area,
                                       std::span<const RoomHandle> rooms, Seed seed,
                                       const Progress& progress = {});

} // namespace undercroft
