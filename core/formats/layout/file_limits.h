#pragma once

#include "core/model/layout.h"
#include "core/model/limits.h"

namespace undercroft {

inline constexpr std::string_view layoutFormatName = "undercroft";
inline constexpr int layoutFormatVersion = 1;

/// Cells may lie off the map, for a repair to mend or as a room's origin, but not so far that sums overflow.
inline constexpr int maxCoordinate = 1'000'000;
/// The area of all embedded prefabs together, so that a small file cannot ask for many huge grids.
inline constexpr int maxPrefabCells = maxSide * maxSide;
/// Prefabs within prefabs. Each takes three of the levels that JSON may nest.
inline constexpr int maxPrefabDepth = 16;

/// Refuses a layout that the reader would: one that breaks an invariant, a parameter's range or a limit.
Result<> validateForFile(const Layout& layout);

} // namespace undercroft
