#pragma once

#include "ui/canvas/overlay.h"
#include "ui/render/tile_cache.h"

#include <QGraphicsItem>

namespace undercroft {

/// The device pixel on which the map's corner is drawn, given where the view's transform puts it.
QPoint cornerPixel(QPointF exact);

/// One sheet of the scene. It has no edge, and paints whatever part of it is in view.
class SheetItem : public QGraphicsItem {
public:
    QRectF boundingRect() const override;
};

class MapItem : public SheetItem {
public:
    explicit MapItem(const Layout& layout) : m_tiles(layout) {}

    TileCache& tiles() { return m_tiles; }
    bool isGridVisible() const { return m_gridVisible; }
    void setGridVisible(bool visible);

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* viewport) override;

private:
    TileCache m_tiles;
    bool m_gridVisible = true;
};

class OverlayItem : public SheetItem {
public:
    OverlayItem(Overlay& overlay, Overlay::Depth depth);

    const Overlay* overlay() const { return &m_overlay; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* viewport) override;

private:
    Overlay& m_overlay;
};

} // namespace undercroft
