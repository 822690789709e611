#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// A small level with one of everything that the map can show. The rooms are "a" (named Hall, with the
/// start), "b", "c" (a corridor), "d" (behind a lock), "e", and "s", which only a secret passage leads to.
Layout showcase();

/// Rooms of 9 x 9 cells, one to every 14 x 14, over a whole map: 85,000 of them at 4096 x 4096.
Layout roomLattice(Size size);

} // namespace undercroft
