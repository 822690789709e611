#include "ui/render/tile_cache.h"

#include "ui/render/outline.h"

#include <QPainter>
#include <QSemaphore>
#include <QThreadPool>

namespace undercroft {
namespace {

/// Calls `work` with each index below `count`. It works on the calling thread, and takes only the help that
/// is free at once, so that it never waits its turn behind other work.
void shareWithIdleThreads(int count, const std::function<void(int)>& work)
{
    constexpr int leastForAThread = 4;
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int index = next++; index < count; index = next++)
            work(index);
    };
    QSemaphore finished;
    const auto help = [&] {
        drain();
        finished.release();
    };
    const int wanted = std::min(count / leastForAThread, QThread::idealThreadCount()) - 1;
    int helpers = 0;
    while (helpers < wanted && QThreadPool::globalInstance()->tryStart(help))
        ++helpers;
    drain();
    finished.acquire(helpers);
}

} // namespace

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

void TileCache::setLayout(const Layout& layout, const Diff& changes)
{
    if (changes.resized)
        invalidate(m_painter.layout().bounds());
    m_painter.setLayout(layout, changes);
    for (const Rect cells : changes.dirty)
        invalidate(cells);
}

void TileCache::setSelection(Outlined selection)
{
    for (const Rect cells : m_painter.setSelection(std::move(selection)))
        invalidate(cells);
}

void TileCache::paint(QPainter& painter, const QRect& view, const MapLook& look)
{
    const bool sameLook = std::exchange(m_look, look) == look;
    const Rect tiles = tilesUnder(view);
    dropWhere([&](Cell position) { return !sameLook || !tiles.grown(1).contains(position); });

    if (!sameLook)
        m_glyphs.clear();
    paintMissing(tiles & tilesUnder(pixelsAffectedBy(m_painter.layout().bounds())));
    for (const Cell position : CellSet(tiles)) {
        if (const auto tile = m_tiles.find(position); tile != m_tiles.end())
            painter.drawImage(pixelsOf(position).topLeft(), tile->second);
        else
            painter.fillRect(pixelsOf(position), look.style->backdrop);
    }
}

QRect TileCache::pixelsOf(Cell position)
{
    return {position.x * tileSide, position.y * tileSide, tileSide, tileSide};
}

QImage TileCache::blankTile()
{
    if (m_spare.empty())
        return {tileSide, tileSide, QImage::Format_RGB32};
    QImage image = std::move(m_spare.back());
    m_spare.pop_back();
    return image;
}

void TileCache::paintMissing(Rect tiles)
{
    std::vector<std::pair<QRect, QImage*>> missing;
    for (const Cell position : CellSet(tiles)) {
        if (!m_tiles.contains(position))
            missing.emplace_back(pixelsOf(position), &(m_tiles[position] = blankTile()));
    }
    m_paintedCount += int(missing.size());
    shareWithIdleThreads(int(missing.size()), [&](int index) {
        const auto [pixels, image] = missing[index];
        QPainter painter(image);
        painter.translate(-pixels.topLeft());
        m_painter.paint(painter, pixels, m_look, m_glyphs);
    });
}

} // namespace undercroft
