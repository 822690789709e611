#pragma once

#include "core/base/random.h"

#include <QString>

namespace undercroft {

/// Generates a gated dungeon, regenerates one of its subregions, and says what is wrong with either.
QString runGatedTrial(Seed seed);

} // namespace undercroft
