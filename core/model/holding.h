#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// Those cells of a set that the grid gives to another room, or to rock. With no room, those that are floor.
/// The cells must be on the map.
CellSet cellsNotHeldBy(const Layout& layout, RoomHandle room, const CellSet& cells);

} // namespace undercroft
