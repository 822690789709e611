#pragma once

#include "core/base/cell_set.h"

#include <QLineF>
#include <QPainterPath>
#include <QPen>

#include <cmath>

/// The map's geometry as shapes to paint, with one cell as the unit.
namespace undercroft {

inline QRectF toQRectF(Rect cells)
{
    return QRect(cells.x, cells.y, cells.width, cells.height).toRectF();
}

inline QPointF centreOf(Cell cell)
{
    return {cell.x + 0.5, cell.y + 0.5};
}

/// Every cell that the area touches.
inline Rect cellsUnder(const QRectF& area)
{
    const QRect aligned = area.toAlignedRect();
    return {aligned.x(), aligned.y(), aligned.width(), aligned.height()};
}

/// The line along `length` edges, starting with this one.
inline QLineF lineOf(Edge first, int length = 1)
{
    const Cell from = first.otherCell();
    const Cell to = from + first.along() * length;
    return QLine(from.x, from.y, to.x, to.y).toLineF();
}

/// The closed border of a set of cells and of its holes, to fill or to stroke.
QPainterPath outlinePath(const CellSet& cells);

/// A pen that is `pixels` device-independent pixels wide, for a painter whose unit is a cell.
QPen pixelPen(const QColor& colour, double pixels, double cellPixels, Qt::PenStyle style = Qt::SolidLine);

} // namespace undercroft
