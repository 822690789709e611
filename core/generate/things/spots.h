#pragma once

#include "core/model/layout.h"

/// Where in a room a thing may stand.
namespace undercroft {

/// A random cell with no thing and no passage, away from the walls if one is soon found.
std::optional<Cell> freeSpot(const Layout& layout, RoomHandle room, Random& random);

/// The nearest cell with no thing and no passage, away from the walls if any is; in a full room, just the
/// nearest.
Cell spotNear(const Layout& layout, RoomHandle room, Cell wanted);

} // namespace undercroft
