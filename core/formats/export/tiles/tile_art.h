#pragma once

#include "core/formats/export/tiles/tile_role.h"
#include "core/formats/export/writing/png.h"

namespace undercroft {

inline constexpr int artSide = 16;

/// The built-in picture of a role, `artSide` pixels square. Only floors and corridors have variants.
Field<Pixel> drawTile(const TileRole& role, int variant);

} // namespace undercroft
