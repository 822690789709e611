#pragma once

#include "core/formats/export/tiles/skin.h"

namespace undercroft {

/// One way to read a Tiled tileset as a skin: with this terrain as the walls.
struct TerrainChoice {
    QString label;
    Skin skin;
};

/// By its extension: a tileset (.tsx, .tsj), or a map with one in it (.tmx).
bool isTiledTileset(const QString& path);

/// A skin for each colour of each Wang set, the likeliest walls first; never none. Each of the 47 wall shapes
/// takes the set's nearest tile, so corner and edge sets serve too. Tiles of one other colour are the floor,
/// an edge set with "thin" in its name gives thin walls, and a tile whose class is a role's name takes that
/// role.
Result<std::vector<TerrainChoice>> readTiledTileset(const QString& path);

} // namespace undercroft
