#include "ui/render/layers/glyph_cache.h"

#include <QPaintEngine>
#include <QPainter>

namespace undercroft {
namespace {

constexpr int mostCellsInAPicture = 32;
constexpr std::size_t mostPictures = 512;

/// Whether every cell's corner falls on a pixel of an image.
bool isPixelAligned(const QPainter& painter, const Frame& frame)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster && !painter.deviceTransform().isScaling() &&
           frame.scale == std::round(frame.scale);
}

} // namespace

void GlyphCache::paint(QPainter& painter, const Frame& frame, const std::string& name, Rect cells,
                       const Draw& draw)
{
    const auto drawOn = [&](QPainter& target) {
        target.save();
        target.scale(frame.scale, frame.scale);
        draw(target);
        target.restore();
        ++m_drawnCount;
    };
    const Rect reached = cells.grown(1);
    if (!isPixelAligned(painter, frame) || reached.size().area() > mostCellsInAPicture)
        return drawOn(painter);

    const QRect pixels = frame.pixelsOf(reached);
    QMutexLocker lock(&m_mutex);
    if (m_pictures.size() == mostPictures)
        m_pictures.clear();
    QImage& kept = m_pictures[name];
    if (kept.isNull()) {
        kept = QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        kept.fill(Qt::transparent);
        QPainter onPicture(&kept);
        onPicture.translate(-pixels.topLeft());
        drawOn(onPicture);
    }
    const QImage picture = kept;
    lock.unlock();
    painter.drawImage(pixels.topLeft(), picture);
}

} // namespace undercroft
