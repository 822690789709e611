#pragma once

#include "ui/render/layers/glyph_cache.h"
#include "ui/render/map_painter.h"

#include <QImage>

#include <map>

namespace undercroft {

/// The picture of a changing layout, kept in square tiles of pixels. A repaint only copies them; a pan or an
/// edit paints just the tiles it uncovers or touches. It holds little more than one view, whatever the map.
class TileCache {
public:
    static constexpr int tileSide = 256;

    explicit TileCache(Layout layout) : m_painter(std::move(layout)) {}

    void setLayout(const Layout& layout, const Diff& changes);
    void setSelection(Outlined selection);

    /// Gives the same pixels as MapPainter::paint.
    void paint(QPainter& painter, const QRect& view, const MapLook& look);

    /// How many tiles have been painted so far, and how many are held now.
    int paintedCount() const { return m_paintedCount; }
    int heldCount() const { return int(m_tiles.size()); }
    const GlyphCache& glyphs() const { return m_glyphs; }

private:
    /// The columns and rows of the tiles under some pixels.
    static Rect tilesUnder(const QRect& pixels);
    QRect pixelsAffectedBy(Rect cells) const;
    void invalidate(Rect cells);
    template <typename Test>
    void dropWhere(Test test);
    static QRect pixelsOf(Cell position);
    QImage blankTile();
    void paintMissing(Rect tiles);

    MapPainter m_painter;
    MapLook m_look;
    GlyphCache m_glyphs;
    std::map<Cell, QImage> m_tiles;
    std::vector<QImage> m_spare; ///< Fresh memory for a tile costs about as much as painting it.
    int m_paintedCount = 0;
};

} // namespace undercroft
