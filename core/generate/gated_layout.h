#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// A layout with no rooms, divided into subregions that gates join into chains and branches: `generate` makes
/// a dungeon of it. A count of 0 gives no subregions.
Result<Layout> gatedLayout(Size size, int subregionCount, const Recipe& recipe, Seed seed);

} // namespace undercroft
