#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// Whether each of a passage's edges lies between the same two rooms.
bool joinsTwoRooms(const Layout& layout, const Passage& passage);

/// The first broken invariant, naming its records and its cell:
/// 1. A room is non-empty, on the map and one piece. A cell is in at most one room.
/// 2. A passage lies between two rooms, and an edge has at most one. A lock, and only a lock, has keys.
/// 3. A thing stands on floor. Subregions do not overlap. Ids are unique and references resolve.
Result<> checkInvariants(const Layout& layout);

} // namespace undercroft
