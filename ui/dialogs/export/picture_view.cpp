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
    m_fitted = m_fitted || image.size() != m_item->pixmap().size();
    m_item->setPixmap(QPixmap::fromImage(image));
    setSceneRect(image.rect());
    if (m_fitted)
        setZoom(0);
}

QImage PictureView::image() const
{
    return m_item->pixmap().toImage();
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
    const QSizeF image = m_item->pixmap().size();
    return image.isEmpty() ? 1 : std::min(space.width() / image.width(), space.height() / image.height());
}

void PictureView::setZoom(double zoom)
{
    constexpr double closest = 8;
    const double farthest = std::min(fittingZoom(), closest);
    m_fitted = zoom <= farthest;
    zoom = std::clamp(zoom, farthest, closest);
    m_item->setTransformationMode(zoom < 2 ? Qt::SmoothTransformation : Qt::FastTransformation);
    setTransform(QTransform::fromScale(zoom, zoom));
}

} // namespace undercroft
