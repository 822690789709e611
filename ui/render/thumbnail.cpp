#include "ui/render/thumbnail.h"

#include "ui/render/map_painter.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {

QImage thumbnail(const Layout& layout, Rect area, QSize size, const MapStyle& style)
{
    if (size.isEmpty())
        return {};
    if (area.empty())
        area = layout.bounds();
    MapStyle edgeless = style;
    edgeless.backdrop = style.rock;

    // Cells of uneven width show at small scales, so those are painted larger and then smoothed down.
    const double fit = std::min(double(size.width()) / area.width, double(size.height()) / area.height);
    const bool smoothed = fit < 8;
    const double larger = fit >= 1 ? std::ceil(2 * fit) : 2 * fit;
    const double scale = smoothed ? larger : std::floor(fit);
    QImage image(smoothed ? size * (scale / fit) : size, QImage::Format_RGB32);
    const QPointF corner = toQRectF(area).center() * scale - QPointF(image.width(), image.height()) / 2;
    const QRect pixels(corner.toPoint(), image.size());

    QPainter painter(&image);
    painter.translate(-pixels.topLeft());
    MapPainter(layout).paint(painter, pixels, {&edgeless, scale, !smoothed, false});
    painter.end();
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Rect floorBounds(const Layout& layout)
{
    Rect bounds;
    for (const auto& [handle, room] : layout.rooms())
        bounds = bounds | room.cells.bounds();
    return bounds.empty() ? layout.bounds() : bounds;
}

} // namespace undercroft
