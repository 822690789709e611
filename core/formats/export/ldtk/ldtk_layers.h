#pragma once

#include "core/formats/export/ldtk/ldtk_entities.h"

namespace undercroft {

/// For each tile layer, the sources of the tileset that it draws from.
using LdtkSources = std::array<std::set<int>, tileLayers.size()>;
/// It refuses a level with more tiles than a project can hold.
Result<LdtkSources> ldtkSourcesOf(const TileLevel& level, const Progress& progress);

/// A sheet's columns and rows. Unlike Tiled, LDtk counts a tile that the image's edge cuts short.
Size ldtkGridOf(const Sheet& sheet, int side);

/// A level's layers, topmost first: entities, tiles, then the grids of numbers that games collide with. A
/// layer draws from one image, so a skin of several needs a layer for each.
class LdtkLayers {
public:
    LdtkLayers(const TileLevel& level, const LdtkSources& sources, const LdtkEntities& entities, LdtkIds& ids,
               std::vector<int> tilesetUids);

    /// Each writes an array.
    void writeDefinitions(JsonBuilder& json) const;
    void writeInstances(JsonBuilder& json, int levelUid, const Progress& progress) const;

private:
    struct Layer {
        enum class Type { Entities, Tiles, IntGrid };

        Type type = Type::Entities;
        std::string identifier;
        int uid = 0;
        ObjectLayer objects = ObjectLayer::Things;
        TileLayer tiles = TileLayer::Floor; ///< For an IntGrid, Walls or ThinWalls.
        int source = 0;

        std::string_view typeName() const { return std::array{"Entities", "Tiles", "IntGrid"}[int(type)]; }
    };

    void writeDefinition(JsonBuilder& json, const Layer& layer) const;
    void writeContent(JsonBuilder& json, const Layer& layer, const Progress& progress) const;
    void writeTiles(JsonBuilder& json, const Layer& layer, const Progress& progress) const;
    void writeIntGrid(JsonBuilder& json, TileLayer layer, const Progress& progress) const;

    const TileLevel& m_level;
    const LdtkEntities& m_entities;
    const LdtkIds& m_ids;
    std::vector<int> m_tilesetUids;
    std::vector<Layer> m_layers;
};

} // namespace undercroft
