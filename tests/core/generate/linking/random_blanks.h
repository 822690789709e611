#pragma once

#include "core/base/random.h"
#include "core/model/layout.h"

namespace undercroft {

/// An empty map with any preset, whose recipe and walls may be changed a little.
Layout randomBlank(Size size, Random& random);

/// Ways to divide a map into subregions. Those after `Ring` may leave a generator no room to work.
enum class Plan { None, Halves, Gated, Ring, Thread, TwoPieces, NearlyFull, Count };

void divide(Layout& layout, Plan plan, Random& random);

} // namespace undercroft
