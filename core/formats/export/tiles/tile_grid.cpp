#include "core/formats/export/tiles/tile_grid.h"

#include "core/base/text.h"

namespace undercroft {

TileGrid::TileGrid(const Layout& layout, const QString& walls, Collision collision)
    : m_thick(walls == "thick")
{
    if (!m_thick) {
        m_edges = cellWalls(layout, WallsWanted::WithoutRock);
        m_hasEdgeTiles = std::ranges::any_of(m_edges.values(), std::identity());
    }
    if (m_hasEdgeTiles && collision == Collision::ByTile)
        noteEdgeTiles(layout, walls.isEmpty());

    const Cell limit = tileOf({layout.size().width, layout.size().height});
    m_size = {limit.x, limit.y};
    m_floor = Field<RoleIndex>(Rect{0, 0, limit.x, limit.y}.grown(1), roles::none);
    for (const auto& [handle, room] : layout.rooms()) {
        const RoleIndex role = room.isCorridor() ? roles::corridor : roles::floor;
        if (m_thick)
            m_floor.fill(tilesOf(room.cells), role);
        else
            m_floor.fill(room.cells, role);
    }
    if (m_thick) {
        for (const auto& [handle, passage] : layout.passages())
            m_floor.fill(CellSet(thickTilesOf(passage)), roles::corridor);
    }
}

void TileGrid::noteEdgeTiles(const Layout& layout, bool mayThicken)
{
    int thinWalls = 0;
    for (int index = 0; index < layout.size().area(); ++index) {
        if (const Sides sides = m_edges[index]) {
            const Cell cell = m_edges.cellAt(index);
            thinWalls += int((sides & 1) && cell.y > 0) + int((sides & 8) && cell.x > 0);
        }
    }

    if (thinWalls == 0) {
        m_notes << Text::tr("Floor touches the edge of the map, where there is no room for a wall tile. Stop "
                            "the player at the map's bounds, or choose thick walls.");
    } else if (mayThicken) {
        m_thick = true;
        m_hasEdgeTiles = false;
        m_edges = {};
        m_notes << Text::tr("Walls are thick, because the layout has thin walls and this format's readers "
                            "collide by whole tiles: cell (x,y) is tile (2x+1, 2y+1).");
    } else {
        m_notes << counted(thinWalls,
                           Text::tr("%1 thin wall is lost to readers that collide by whole tiles. Thick "
                                    "walls would keep it."),
                           Text::tr("%1 thin walls are lost to readers that collide by whole tiles. Thick "
                                    "walls would keep them."));
    }
}

CellSet TileGrid::tilesOf(const CellSet& cells) const
{
    if (!m_thick)
        return cells;
    const auto spread = [](const CellSet& set, int rowOffset) {
        std::vector<Run> runs;
        runs.reserve(set.runs().size());
        for (const Run run : set.runs())
            runs.push_back({2 * run.y + rowOffset, 2 * run.left + 1, 2 * run.right});
        return CellSet::fromRuns(std::move(runs));
    };
    return spread(cells, 1) | spread(cells & cells.translated({0, -1}), 2);
}

Rect TileGrid::thickTilesOf(const Passage& passage)
{
    const auto tileOfEdge = [](Edge edge) { return edge.cell + edge.otherCell() + Cell{1, 1}; };
    return Rect::spanning(tileOfEdge(passage.edge()), tileOfEdge(passage.edge(passage.width - 1)));
}

Rect TileGrid::halfTilesOf(const Passage& passage) const
{
    const Edge edge = passage.edge();
    const Rect tiles =
        m_thick ? thickTilesOf(passage) : Rect::spanning(edge.cell, passage.edge(passage.width - 1).cell);
    const Cell shift = m_thick ? Cell{} : edge.otherCell() - edge.cell;
    return Rect{2 * tiles.x, 2 * tiles.y, 2 * tiles.width, 2 * tiles.height}.translated(shift);
}

void TileGrid::rolesInRow(TileLayer layer, int y, std::span<RoleIndex> row) const
{
    if (layer == TileLayer::Floor)
        std::copy_n(&m_floor[Cell{0, y}], row.size(), row.begin());
    else if (layer == TileLayer::Walls)
        wallsInRow(y, row);
    else if (m_hasEdgeTiles)
        std::ranges::transform(std::span(&m_edges[Cell{0, y}], row.size()), row.begin(),
                               [](Sides sides) { return roles::thinWall(sides); });
    else
        std::ranges::fill(row, roles::none);
}

void TileGrid::wallsInRow(int y, std::span<RoleIndex> row) const
{
    // By which neighbours are floor. With none, a tile is floor itself or deep in the rock.
    static const auto wallRoles = [] {
        std::array<RoleIndex, 256> table{};
        for (int open = 1; open < 256; ++open)
            table[open] = roles::wall(Neighbours(~open));
        return table;
    }();

    const RoleIndex* const above = &m_floor[Cell{0, y - 1}];
    const RoleIndex* const here = &m_floor[Cell{0, y}];
    const RoleIndex* const below = &m_floor[Cell{0, y + 1}];
    const auto bit = [](RoleIndex floor, Neighbours value) { return Neighbours(floor ? value : 0); };
    for (int x = 0; x < int(row.size()); ++x) {
        const Neighbours open = bit(above[x], 1) | bit(above[x + 1], 2) | bit(here[x + 1], 4) |
                                bit(below[x + 1], 8) | bit(below[x], 16) | bit(below[x - 1], 32) |
                                bit(here[x - 1], 64) | bit(above[x - 1], 128);
        row[x] = here[x] ? 0 : open;
    }
    for (RoleIndex& role : row)
        role = wallRoles[role];
}

} // namespace undercroft
