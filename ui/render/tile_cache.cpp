#include "ui/render/tile_cache.h"

#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {

Rect TileCache::tilesUnder(const QRect& pixels)
{
    return cellsUnder(QRectF(pixels.topLeft().toPointF() / tileSide, pixels.size().toSizeF() / tileSide));
}

QRect TileCache::pixelsAffectedBy(Rect cells) const
{
    const QRectF area = toQRectF(cells.grown(MapPainter::reach));
    return QRectF(area.topLeft() * m_look.scale, area.size() * m_look.scale).toAlignedRect() +
           QMargins(2, 2, 2, 2);
}

template <typename Test>
void TileCache::dropWhere(Test test)
{
    for (auto tile = m_tiles.begin(); tile != m_tiles.end();) {
        if (test(tile->first))
            m_spare.push_back(std::move(m_tiles.extract(tile++).mapped()));
        else
            ++tile;
    }
}

void TileCache::invalidate(Rect cells)
{
    const Rect stale = tilesUnder(pixelsAffectedBy(cells));
    dropWhere([&](Cell position) { return stale.contains(position); });
}

void TileCache::setLayout(const Layout& layout, const Diff& changes, const Selection& selection)
{
    if (changes.resized)
        invalidate(m_painter.layout().bounds());
    m_painter.setLayout(layout, changes, selection);
    for (const Rect cells : changes.dirty)
        invalidate(cells);
}

void TileCache::setSelection(const Selection& selection)
{
    for (const Rect cells : m_painter.setSelection(selection))
        invalidate(cells);
}

void TileCache::paint(QPainter& painter, const QRect& view, const MapLook& look)
{
    const bool sameLook = std::exchange(m_look, look) == look;
    const Rect tiles = tilesUnder(view);
    dropWhere([&](Cell position) { return !sameLook || !tiles.grown(1).contains(position); });

    const QRect map = pixelsAffectedBy(m_painter.layout().bounds());
    for (Cell position = tiles.topLeft(); position.y < tiles.bottom(); ++position.y) {
        for (position.x = tiles.x; position.x < tiles.right(); ++position.x) {
            const QRect pixels(position.x * tileSide, position.y * tileSide, tileSide, tileSide);
            if (pixels.intersects(map))
                painter.drawImage(pixels.topLeft(), tile(position));
            else
                painter.fillRect(pixels, look.style->backdrop);
        }
    }
}

const QImage& TileCache::tile(Cell position)
{
    QImage& image = m_tiles[position];
    if (!image.isNull())
        return image;
    if (m_spare.empty()) {
        image = QImage(tileSide, tileSide, QImage::Format_RGB32);
    } else {
        image = std::move(m_spare.back());
        m_spare.pop_back();
    }
    const QRect pixels(QPoint(position.x, position.y) * tileSide, image.size());
    QPainter painter(&image);
    painter.translate(-pixels.topLeft());
    m_painter.paint(painter, pixels, m_look);
    ++m_paintedCount;
    return image;
}

} // namespace undercroft
