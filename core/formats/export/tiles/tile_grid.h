#pragma once

#include "core/formats/export/tiles/tile_role.h"

namespace undercroft {

enum class TileLayer { Floor, Walls, ThinWalls };

/// From the bottom up, with their names in files.
inline constexpr std::array tileLayers{TileLayer::Floor, TileLayer::Walls, TileLayer::ThinWalls};
inline constexpr std::array<std::string_view, 3> tileLayerNames{"floor", "walls", "thin_walls"};

/// What a format's readers can collide with.
enum class Collision { ByShape, ByTile };

/// A layout as a grid of tile roles, before any art is chosen.
///
/// With thin walls there is a tile for each cell. With thick walls the grid is (2w+1) x (2h+1), cell (x,y) is
/// tile (2x+1, 2y+1), and every edge and corner has a tile of its own.
class TileGrid {
public:
    /// `walls` is "thin" or "thick". Empty means thin, unless the format would then lose a wall.
    TileGrid(const Layout& layout, const QString& walls, Collision collision);

    bool isThick() const { return m_thick; }
    Size size() const { return m_size; }
    /// Whether the thin wall layer holds anything.
    bool hasEdgeTiles() const { return m_hasEdgeTiles; }
    /// What was chosen, or is lost, because the format collides by tile.
    const QStringList& notes() const { return m_notes; }

    Cell tileOf(Cell cell) const { return m_thick ? cell * 2 + Cell{1, 1} : cell; }
    /// The cells' tiles, with those of the edges and corners between them.
    CellSet tilesOf(const CellSet& cells) const;
    /// A tile-deep rectangle centred on a passage, in half tiles since it may straddle a grid line.
    Rect halfTilesOf(const Passage& passage) const;
    /// The tiles that a passage opens in a thick wall.
    static Rect thickTilesOf(const Passage& passage);

    /// Fills `row`, which is as long as the grid is wide.
    void rolesInRow(TileLayer layer, int y, std::span<RoleIndex> row) const;

private:
    void noteEdgeTiles(const Layout& layout, bool mayThicken);
    void wallsInRow(int y, std::span<RoleIndex> row) const;

    bool m_thick = false;
    bool m_hasEdgeTiles = false;
    Size m_size;
    Field<RoleIndex> m_floor; ///< With a margin of one tile.
    Field<Sides> m_edges;
    QStringList m_notes;
};

} // namespace undercroft
