#pragma once

#include "core/formats/export/exporter.h"
#include "core/formats/export/tiles/tile_grid.h"
#include "core/formats/export/tiles/tileset.h"

#include <QDir>

namespace undercroft {

/// A layout dressed in tiles: what every tile format writes, and what their preview draws.
class TileLevel {
public:
    /// Reads the target's skin, which is all that can fail.
    static Result<TileLevel> make(const Layout& layout, const ExportTarget& target, Collision collision);
    /// The skin must be valid.
    TileLevel(const Layout& layout, const ExportTarget& target, Collision collision, Skin skin);

    const Layout& layout() const { return m_layout; }
    const Skin& skin() const { return m_skin; }
    const TileGrid& grid() const { return m_grid; }
    const Tileset& tileset() const { return m_tileset; }
    Size size() const { return m_grid.size(); }
    Size tileSize() const { return m_tileset.tileSize(); }

    using RowVisitor = std::function<void(int y, std::span<const Gid>)>;
    /// From the top down. False means that it was cancelled.
    bool forEachRow(TileLayer layer, const Progress& progress, const RowVisitor& visit) const;
    /// The same with `visit(tile, place)` for each tile that is not empty.
    bool forEachTile(TileLayer layer, const Progress& progress, const auto& visit) const
    {
        return forEachRow(layer, progress, [&](int y, std::span<const Gid> row) {
            for (int x = 0; x < int(row.size()); ++x) {
                if (row[x] != 0)
                    visit(Cell{x, y}, m_tileset.placeOf(row[x]));
            }
        });
    }
    /// 0 for an open passage.
    Gid doorTile(const Passage& passage) const;

    /// How the exported file names another: by a path from its own folder.
    std::string linkTo(const QString& path) const;
    /// The file with the built-in image if it is used, and the notes with those about tiles before them.
    Export finish(QByteArray bytes, const QStringList& notes) const;

private:
    void markLooks();
    QStringList skinNotes() const;

    Layout m_layout;
    QString m_path;
    QDir m_folder;
    Skin m_skin;
    TileGrid m_grid;
    Tileset m_tileset;
    Field<std::uint8_t> m_looks; ///< Empty where the whole map has one look.
};

/// The share of an export's progress that writing one tile layer takes.
Progress stageOf(TileLayer layer, const Progress& whole);

} // namespace undercroft
