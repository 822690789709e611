#include "ui/dialogs/export/sheet_view.h"

#include "core/edit/picking.h"
#include "ui/controls/keys.h"
#include "ui/render/outline.h"

#include <QMouseEvent>

namespace undercroft {

SheetView::SheetView(QWidget* parent) : PictureView(parent)
{
    setDragMode(NoDrag);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void SheetView::setTiles(const Sheet& sheet, Size tile, std::vector<int> marked)
{
    m_sheet = sheet;
    m_tile = tile;
    m_marked = std::move(marked);
    if (!tiles().contains(m_current))
        m_current = {};
    viewport()->update();
}

Rect SheetView::tiles() const
{
    const Size grid = m_sheet.grid(m_tile);
    return {0, 0, grid.width, grid.height};
}

int SheetView::indexOf(Cell tile) const
{
    return tile.y * tiles().width + tile.x;
}

void SheetView::mousePressEvent(QMouseEvent* event)
{
    const QPointF pixel = mapToScene(event->pos()) - QPointF(m_sheet.margin, m_sheet.margin);
    const Cell tile = cellUnder(
        {pixel.x() / (m_tile.width + m_sheet.spacing), pixel.y() / (m_tile.height + m_sheet.spacing)});
    if (event->button() == Qt::LeftButton && tiles().contains(tile))
        emit tileChosen(indexOf(tile), event->modifiers());
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    if (const std::optional<Cell> step = stepOfKey(*event); step && tiles().contains(m_current + *step)) {
        m_current = m_current + *step;
        ensureVisible(toQRectF(m_sheet.rectOf(indexOf(m_current), m_tile)));
        viewport()->update();
    } else if (event->key() == Qt::Key_Space && tiles().contains(m_current)) {
        emit tileChosen(indexOf(m_current), event->modifiers());
    } else {
        event->ignore();
    }
}

void SheetView::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    if (m_sheet.image.isEmpty()) {
        painter->resetTransform();
        painter->setPen(QColor(0x9a, 0x98, 0xa8));
        painter->drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                          tr("Choose an image or a Tiled tileset."));
        return;
    }

    const double zoom = transform().m11();
    const Size grid = m_sheet.grid(m_tile);
    const Rect all = m_sheet.rectOf(0, m_tile) | m_sheet.rectOf(std::max(0, grid.area() - 1), m_tile);
    painter->setPen(pixelPen(QColor(255, 255, 255, 60), 1, zoom));
    for (int column = 0; column < grid.width; ++column)
        painter->drawRect(toQRectF({m_sheet.rectOf(column, m_tile).x, all.y, m_tile.width, all.height}));
    for (int row = 0; row < grid.height; ++row)
        painter->drawRect(
            toQRectF({all.x, m_sheet.rectOf(row * grid.width, m_tile).y, all.width, m_tile.height}));

    painter->setPen(pixelPen(QColor(0xff, 0x4f, 0xa3), 3, zoom));
    for (const int index : m_marked)
        painter->drawRect(toQRectF(m_sheet.rectOf(index, m_tile)));
    if (hasFocus() && tiles().contains(m_current)) {
        painter->setPen(pixelPen(Qt::white, 2, zoom, Qt::DashLine));
        painter->drawRect(toQRectF(m_sheet.rectOf(indexOf(m_current), m_tile)));
    }
}

} // namespace undercroft
