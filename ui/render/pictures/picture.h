#pragma once

#include "core/base/progress.h"
#include "core/model/layout.h"
#include "ui/render/map_style.h"

#include <QSize>

class QPainter;

namespace undercroft {

/// A whole map to paint, edge to edge, with its labels.
struct Picture {
    Layout layout;
    const MapStyle* style = &MapStyle::exported();
    int scale = 32;       ///< Pixels a cell.
    bool numbered = true; ///< Whether the print style numbers the rooms.

    QSize pixels() const { return QSize(layout.size().width, layout.size().height) * scale; }
};

/// The most pixels a cell at which a PNG of such a map can be made.
int largestScale(Size map);

/// What a target's style, audience and scale ask for. Where it is silent, `defaults` decides.
Picture pictureFor(const Layout& layout, const ExportTarget& target, const ExportTarget& defaults);

/// Paints in bands of `bandHeight` pixels, between which it can be cancelled.
Result<> paintPicture(QPainter& painter, const Picture& picture, int bandHeight, const Progress& progress);

/// The bytes of a PNG file. A picture too large to make is refused, with the scale that would fit.
Result<QByteArray> encodePng(const Picture& picture, const Progress& progress);

} // namespace undercroft
