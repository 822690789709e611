#pragma once

#include "core/edit/selection.h"
#include "ui/render/layers/layers.h"

namespace undercroft {

struct MapLook {
    const MapStyle* style = &MapStyle::dark();
    double scale = 16; ///< Pixels a cell.
    bool grid = true;
    bool borders = true; ///< The dashes around subregions.

    bool operator==(const MapLook&) const = default;
};

/// Paints any piece of a layout at any scale, for the canvas, thumbnails and exported pictures alike. Detail
/// drops out as the scale falls, so the cost follows the piece's pixels and never the map. Text is
/// labels.h's.
class MapPainter {
public:
    /// Below this scale there are no walls, only the colours of rock and floor.
    static constexpr double smallestDetailScale = 4;
    /// A cell has no effect on the picture farther than this many cells from it.
    static constexpr int reach = 2;

    explicit MapPainter(Layout layout);

    const Layout& layout() const { return m_layout; }
    /// Moves on to another value of the layout, at a cost that follows the changes.
    void setLayout(Layout layout, const Diff& changes, const Selection& selection);
    /// Outlines the selected rooms and subregions, and returns the bounds of those that look different now.
    std::vector<Rect> setSelection(const Selection& selection);

    /// Fills `pixels`, where the map's corner is 0,0, and may spill a little beyond. Pieces join exactly.
    void paint(QPainter& painter, const QRect& pixels, const MapLook& look) const;

private:
    void paintDetail(QPainter& painter, const Frame& frame, const MapLook& look) const;

    Layout m_layout;
    std::vector<RoomRole> m_roles;
    std::vector<BorderStrip> m_borders;
    std::set<SubregionId> m_selectedSubregions;
};

} // namespace undercroft
