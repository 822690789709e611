#pragma once

#include "core/base/result.h"
#include "core/formats/export/tiles/tile_role.h"

#include <map>

namespace undercroft {

/// An image cut into tiles, which are numbered from 0 in reading order.
struct Sheet {
    QString image; ///< An absolute path.
    Size pixels;
    int margin = 0;
    int spacing = 0;

    /// Its columns and rows.
    Size grid(Size tile) const;
    Rect rectOf(int index, Size tile) const;
    bool operator==(const Sheet&) const = default;
};

/// The art of the whole map, or of one subregion.
struct Look {
    Sheet sheet;
    /// A role with several tiles varies among them from cell to cell.
    std::map<RoleIndex, std::vector<int>> tiles;

    /// The role's tiles or its stand-in's; null with neither.
    const std::vector<int>* tilesFor(RoleIndex role) const;
    bool operator==(const Look&) const = default;
};

/// A studio's own art and scenes. What a subregion's look lacks comes from the whole map's, and what that
/// lacks from the built-in tiles.
struct Skin {
    static constexpr int minTileSide = 4;
    static constexpr int maxTileSide = 512;
    static constexpr int maxSubregions = 255;

    Size tileSize{16, 16};
    Look look;
    std::map<SubregionId, Look> subregions;
    /// Godot scenes, each a "res://" or an absolute path, by kind of thing and by type or kind of passage.
    std::map<QString, QString> thingScenes;
    std::map<QString, QString> passageScenes;

    bool operator==(const Skin&) const = default;
};

/// Refuses a tile that is outside its image, or whose roles need different collision shapes.
Result<> validateSkin(const Skin& skin);

} // namespace undercroft
