#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// Divides a blank layout into subregions that gates join into chains and branches: `generate` makes a
/// dungeon of it. A count of 0 leaves it as it is.
Result<Layout> gatedLayout(Layout layout, int subregionCount, Seed seed);

} // namespace undercroft
