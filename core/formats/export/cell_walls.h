#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// Sides of a cell as bits, in the order of `sideSteps`: 1 north, 2 east, 4 south, 8 west.
using Sides = std::uint8_t;

enum class WallsWanted {
    All,
    WithoutRock, ///< Those with no cell of rock behind them: thin walls, and the edge of the map.
};

/// The sides of each floor cell that have a wall. A passage of any kind is a gap, and rock has none.
Field<Sides> cellWalls(const Layout& layout, WallsWanted wanted);

} // namespace undercroft
