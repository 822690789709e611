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

/// The part of a selection that the map itself shows, looked up in one value of a layout.
struct Outlined {
    /// It passes over rooms that the layout lacks.
    static Outlined of(const Layout& layout, const Selection& selection);

    std::vector<RoomHandle> rooms; ///< Ascending.
    std::set<SubregionId> subregions;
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
    /// Moves on to another value of the layout, at a cost that follows the changes. Handles stay selected.
    void setLayout(Layout layout, const Diff& changes);
    /// Outlines these, and returns the bounds of what looks different now.
    std::vector<Rect> setSelection(Outlined selection);

    /// Fills `pixels`, where the map's corner is 0,0, and may spill a little beyond. Pieces join exactly.
    void paint(QPainter& painter, const QRect& pixels, const MapLook& look) const;
    /// The same with glyphs kept from earlier pieces of this look.
    void paint(QPainter& painter, const QRect& pixels, const MapLook& look, GlyphCache& glyphs) const;

private:
    void paintDetail(QPainter& painter, const Frame& frame, const MapLook& look) const;

    Layout m_layout;
    std::vector<RoomRole> m_roles;
    std::vector<BorderStrip> m_borders;
    Outlined m_selection;
};

} // namespace undercroft
