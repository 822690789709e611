#pragma once

#include "core/model/layout.h"
#include "ui/render/map_style.h"

#include <QRect>

#include <cmath>

class QPainter;

namespace undercroft {

/// How a room's cells are coloured, as bits; rock has none.
using RoomRole = std::uint8_t;
inline constexpr RoomRole floorRole = 1;
inline constexpr RoomRole corridorRole = 2;
inline constexpr RoomRole selectedRole = 4;

/// What the layers of one piece of a picture are painted from. They work in whole pixels, counted from the
/// map's corner, so lines are crisp and neighbouring pieces join without a seam.
struct Frame {
    const Layout& layout;
    std::span<const RoomRole> roles; ///< By the slot of a room's handle.
    const MapStyle& style;
    double scale = 0; ///< Pixels a cell.
    QRect pixels;

    int pixelOf(int gridLine) const { return int(std::lround(gridLine * scale)); }
    QRect pixelsOf(Rect cells) const
    {
        return {QPoint(pixelOf(cells.x), pixelOf(cells.y)),
                QPoint(pixelOf(cells.right()) - 1, pixelOf(cells.bottom()) - 1)};
    }
    /// A line of edges, as a rectangle with no thickness.
    QRect pixelsOf(Edge first, int length) const
    {
        const Cell from = first.otherCell();
        const Cell span = first.along() * length;
        return pixelsOf({from.x, from.y, span.x, span.y});
    }
    /// A share of a cell's width, and at least a pixel.
    int thickness(double share) const { return std::max(1, int(std::lround(share * scale))); }
    /// The cells under the piece, on the map or not.
    Rect cells() const;
};

/// Gathers rectangles so that each colour is one call on the painter: quicker on an image, smaller in an SVG.
class RectBatch {
public:
    void add(QRgb colour, const QRect& rect);
    /// Colours are painted in the order of their first rectangles.
    void paint(QPainter& painter) const;

private:
    std::vector<std::pair<QRgb, std::vector<QRect>>> m_groups;
};

} // namespace undercroft
