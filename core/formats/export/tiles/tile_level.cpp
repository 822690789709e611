#include "core/formats/export/tiles/tile_level.h"

#include "core/base/progress_steps.h"
#include "core/base/text.h"
#include "core/formats/export/tiles/built_in_tiles.h"
#include "core/formats/export/tiles/skin_file.h"
#include "core/formats/output.h"

#include <ranges>

namespace undercroft {
namespace {

RoleIndex doorRoleOf(const Passage& passage)
{
    return roles::door(passage.kind, passage.edge().side == Edge::Side::East);
}

RoleSet rolesNeeded(const Layout& layout, const TileGrid& grid)
{
    RoleSet needed;
    needed.set(roles::floor);
    for (RoleIndex role = grid.hasEdgeTiles() ? roles::firstThinWall : roles::firstWall; role < roles::count;
         ++role)
        needed.set(role);
    for (const auto& [handle, passage] : layout.passages())
        needed.set(doorRoleOf(passage));
    return needed.reset(roles::none);
}

} // namespace

Result<TileLevel> TileLevel::make(const Layout& layout, const ExportTarget& target, Collision collision)
{
    Result<Skin> skin = target.skin.isEmpty() ? Skin{} : loadSkin(target.skin);
    if (!skin)
        return failure(skin);
    return TileLevel(layout, target, collision, std::move(*skin));
}

TileLevel::TileLevel(const Layout& layout, const ExportTarget& target, Collision collision, Skin skin)
    : m_layout(layout),
      m_path(target.path),
      m_folder(QFileInfo(target.path).absolutePath()),
      m_skin(std::move(skin)),
      m_grid(layout, target.walls, collision),
      m_tileset(m_skin, rolesNeeded(layout, m_grid), m_folder.path())
{
    if (!m_skin.subregions.empty())
        markLooks();
}

void TileLevel::markLooks()
{
    m_looks = Field<std::uint8_t>({0, 0, size().width, size().height});
    // A subregion's look also reaches the walls just outside it, unless they are in another.
    for (const int margin : {1, 0}) {
        for (const Subregion& subregion : m_layout.subregions()) {
            const auto found = m_skin.subregions.find(subregion.id);
            const auto look =
                found == m_skin.subregions.end() ? 0 : 1 + std::distance(m_skin.subregions.begin(), found);
            for (const Rect rect : m_grid.tilesOf(subregion.area.cells()).rects())
                m_looks.fill(CellSet(rect.grown(margin)), std::uint8_t(look));
        }
    }
    // Floor that is in no subregion keeps the whole map's look.
    for (const auto& [handle, room] : m_layout.rooms()) {
        std::vector<Cell> outside;
        std::ranges::copy_if(room.cells, std::back_inserter(outside),
                             [this](Cell cell) { return !m_layout.subregions().at(cell); });
        m_looks.fill(m_grid.tilesOf(CellSet::fromCells(outside)), 0);
    }
}

bool TileLevel::forEachRow(TileLayer layer, const Progress& progress, const RowVisitor& visit) const
{
    const int width = size().width;
    std::vector<RoleIndex> rolesInRow(width);
    std::vector<Gid> gids(width);
    const std::vector<std::uint8_t> oneLook(width);
    return forEachStep(std::views::iota(0, size().height), progress, [&](int y) {
        m_grid.rolesInRow(layer, y, rolesInRow);
        const std::uint8_t* const looks = m_looks.bounds().empty() ? oneLook.data() : &m_looks[Cell{0, y}];
        for (int x = 0; x < width; ++x)
            gids[x] = m_tileset.gidAt({x, y}, rolesInRow[x], looks[x]);
        visit(y, gids);
    });
}

Gid TileLevel::doorTile(const Passage& passage) const
{
    const Cell tile = m_grid.tileOf(passage.edge().cell);
    return m_tileset.gidAt(tile, doorRoleOf(passage), m_looks.valueOr(tile, 0));
}

std::string TileLevel::linkTo(const QString& path) const
{
    return utf8Of(isGodotPath(path) ? path : m_folder.relativeFilePath(path));
}

QStringList TileLevel::skinNotes() const
{
    QStringList notes;
    QStringList lacking;
    for (RoleIndex index = 0; index < roles::count; ++index) {
        if (const TileRole& role = tileRoles()[index]; m_tileset.builtInRoles()[index])
            lacking << (index >= roles::firstThinWall || role.vertical ? role.name.section('_', 0, -2)
                                                                       : role.name);
    }
    lacking.removeDuplicates();
    if (!lacking.isEmpty() && !m_skin.look.tiles.empty())
        notes << filled(Text::tr("Built-in tiles stand in for what the skin lacks: %1."), lacking.join(", "));
    for (const auto& [id, look] : m_skin.subregions) {
        if (!m_layout.subregions().find(id))
            notes << filled(Text::tr("The skin has tiles for subregion \"%1\", which is not in this layout."),
                            id);
    }
    return notes;
}

Export TileLevel::finish(QByteArray bytes, const QStringList& notes) const
{
    Export result{{{m_path, std::move(bytes)}},
                  m_grid.notes() + skinNotes() + notes,
                  m_grid.isThick() ? "thick" : "thin"};
    for (const Tileset::Source& source : m_tileset.sources()) {
        if (source.builtIn)
            result.files.push_back({source.sheet.image, builtInImage(tileSize()), ExportFile::Role::Art});
    }
    return result;
}

Progress stageOf(TileLayer layer, const Progress& whole)
{
    return partOf(whole.stage(0.1, 0.5), int(layer), tileLayers.size());
}

} // namespace undercroft
