#include "ui/dialogs/export/picture_view.h"

#include "core/formats/export/tiles/built_in_tiles.h"

#include <QGraphicsPixmapItem>
#include <QWheelEvent>

#include <cmath>

namespace undercroft {

PictureView::PictureView(QWidget* parent) : QGraphicsView(parent), m_item(new QGraphicsPixmapItem)
{
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_item);
    setBackgroundBrush(QColor::fromString(rockColour));
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(240, 200);
}

void PictureView::setImage(const QImage& image)
{
    m_fitted = m_fitted || image.size() != m_picture.size();
    m_picture = QPixmap::fromImage(image);
    setSceneRect(image.rect());
    setZoom(m_fitted ? 0 : transform().m11());
}

QImage PictureView::image() const
{
    return m_picture.toImage();
}

void PictureView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_fitted)
        setZoom(0);
}

void PictureView::wheelEvent(QWheelEvent* event)
{
    setZoom(transform().m11() * std::exp2(event->angleDelta().y() / 360.0));
}

double PictureView::fittingZoom() const
{
    const QSizeF space = size() - QSize(16, 16);
    const QSizeF image = m_picture.size();
    return image.isEmpty() ? 1 : std::min(space.width() / image.width(), space.height() / image.height());
}

void PictureView::setZoom(double zoom)
{
    constexpr double closest = 8;
    const double farthest = std::min(fittingZoom(), closest);
    m_fitted = zoom <= farthest;
    zoom = std::clamp(zoom, farthest, closest);
    // Painting samples four pixels at most, so it would drop thin lines and small text from a picture shrunk
    // far.
    const int shownWidth = qRound(m_picture.width() * zoom * devicePixelRatioF());
    const bool shrinks = shownWidth > 0 && shownWidth < m_picture.width();
    m_item->setPixmap(shrinks ? m_picture.scaledToWidth(shownWidth, Qt::SmoothTransformation) : m_picture);
    m_item->setScale(shrinks ? double(m_picture.width()) / shownWidth : 1);
    m_item->setTransformationMode(zoom < 2 ? Qt::SmoothTransformation : Qt::FastTransformation);
    setTransform(QTransform::fromScale(zoom, zoom));
}

} // namespace undercroft
