#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// Digs a kept corridor between two cells, 1 to 3 cells wide where there is space. An end in a room gets a
/// passage into that room, near the cell; an end on rock just stops there. Rooms that touch there get only a
/// passage. The corridor is cut at each subregion border, and crosses another only to spare a long way round.
/// The cost follows the distance between the cells and not the map, so it can run at every mouse move.
Result<Outcome> routeCorridor(const Layout& layout, Cell from, Cell to, int width, Seed seed);

} // namespace undercroft
