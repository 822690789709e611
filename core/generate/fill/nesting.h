#pragma once

#include "core/model/room.h"

namespace undercroft {

/// Carves a smaller room out of a grown one, on the same origin, and returns it without an id. The host keeps
/// a ring at least two cells wide; one too small for that is left as it is.
std::optional<Room> nestInside(Room& host, bool thinWalls);

} // namespace undercroft
