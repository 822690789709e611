#include "ui/canvas/items.h"

#include "ui/render/outline.h"

#include <QPainter>
#include <QWidget>

namespace undercroft {
namespace {

/// Changes the painter's unit from a cell to `unit` device pixels, with the map's corner on a whole device
/// pixel: at a fractional display scale, neither a scroll position nor the widget's own corner is on one.
/// Returns the viewport in the new units.
QRectF alignToDevice(QPainter& painter, const QWidget& viewport, double unit)
{
    const QPoint corner = cornerPixel(painter.deviceTransform().map(QPointF()));
    painter.setWorldTransform({});
    const QTransform aligned(unit, 0, 0, unit, corner.x(), corner.y());
    painter.setWorldTransform(aligned * painter.deviceTransform().inverted());
    return painter.worldTransform().inverted().mapRect(viewport.rect().toRectF());
}

/// Device pixels a cell, without the error that two multiplications leave in a whole number.
double deviceScale(const QPainter& painter)
{
    const double scale = painter.deviceTransform().m11();
    return qFuzzyCompare(scale, std::round(scale)) ? std::round(scale) : scale;
}

} // namespace

QPoint cornerPixel(QPointF exact)
{
    // At a scale of 1.5 it often lies exactly between two pixels; rounding errors must not decide which.
    return (exact + QPointF(0.01, 0.01)).toPoint();
}

QRectF SheetItem::boundingRect() const
{
    constexpr double far = 1e5;
    return {-far, -far, 2 * far, 2 * far};
}

void MapItem::setGridVisible(bool visible)
{
    m_gridVisible = visible;
    update();
}

void MapItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* viewport)
{
    const MapLook look{&MapStyle::matching(viewport->palette()), deviceScale(*painter), m_gridVisible};
    const QRect view = alignToDevice(*painter, *viewport, 1).toAlignedRect();
    m_tiles.paint(*painter, view, look);
}

OverlayItem::OverlayItem(Overlay& overlay, Overlay::Depth depth) : m_overlay(overlay)
{
    setZValue(1 + int(depth));
}

void OverlayItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* viewport)
{
    const double cellPixels = painter->worldTransform().m11();
    const QRectF visible = alignToDevice(*painter, *viewport, deviceScale(*painter));
    painter->setRenderHint(QPainter::Antialiasing);
    m_overlay.paint(*painter, cellsUnder(visible), cellPixels);
}

} // namespace undercroft
