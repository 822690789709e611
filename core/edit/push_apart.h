#pragma once

#include "core/base/progress.h"
#include "core/model/layout.h"

namespace undercroft {

/// How far each piece of floor has to move, within a subregion or with null the map, for `gap` cells of rock
/// to lie around it. `rest` is the layout without the pieces; its rooms push and do not move. It refuses once
/// the pushing makes no more headway, and reports progress once a round.
Result<std::vector<Cell>> pushApart(const Layout& rest, std::span<const CellSet> pieces,
                                    const Subregion* subregion, int gap, Seed seed, const Progress& progress);

} // namespace undercroft
