#pragma once

#include "core/model/layout.h"

/// Steps that bring a draft back to the invariants after its rooms have changed.
namespace undercroft {

/// What those steps did besides what was asked.
struct Fallout {
    int splitRooms = 0;
    int removedPassages = 0;
    int removedThings = 0;

    Fallout& operator+=(const Fallout& other);
    /// A sentence for each kind that happened.
    QStringList notes() const;
};

/// Removes rooms and clears the references to them. Their passages and things stay, for `dropUnsupported`.
void removeRooms(Layout& layout, std::span<const RoomHandle> rooms);

/// Makes the rooms that are carved from one room name another, or none.
void changeHost(Layout& layout, const RoomId& from, const RoomId& to);

/// A room of its own for some cells that were cut from another.
Room fragmentOf(const Room& room, RoomId id, CellSet cells);

/// Gives a room new cells, which must be rock or its own. With none it is removed. In several pieces, the
/// largest keeps its id and name, and each other piece becomes a room like it.
Fallout reshapeRoom(Layout& layout, RoomHandle handle, const CellSet& cells);

/// Turns cells to rock, reshaping the rooms that held them.
Fallout clearCells(Layout& layout, const CellSet& cells);

/// Removes the things in an area that have lost their floor, and the passages there that no longer lie
/// between two rooms. A wide passage keeps its longest stretch that still does.
Fallout dropUnsupported(Layout& layout, const CellSet& area);

} // namespace undercroft
