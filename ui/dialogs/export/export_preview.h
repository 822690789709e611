#pragma once

#include "core/formats/export/tiles/tile_level.h"

#include <QImage>

namespace undercroft {

/// What an export would give, with nothing written. It has a picture or else some text.
struct ExportPreview {
    QImage picture;
    QString text;
    QStringList files; ///< Each name with its size.
    QStringList notes;
};

/// Any thread may make one.
Result<ExportPreview> previewExport(const Layout& layout, const ExportTarget& target, Exporters exporters,
                                    const Progress& progress);

/// The floor of a level in its tiles, as an engine would draw them; of a large level, a part around one room.
QImage drawTiles(const TileLevel& level, const Progress& progress);

} // namespace undercroft
