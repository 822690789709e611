#pragma once

#include "core/base/cell_set.h"

#include <QColor>
#include <QLineF>

#include <functional>

class QPainter;

/// Marks for overlays, whose painter's unit is one cell. They keep a legible size at any zoom.
namespace undercroft {

/// A glyph's width in cells: one cell, but never less than can be read.
inline double legibleSize(double cellPixels)
{
    return std::max(1.0, 16 / cellPixels);
}

/// Plain text on a rounded plate.
void paintChip(QPainter& painter, QPointF centre, const QString& text, const QColor& colour,
               double cellPixels);

/// An arrowhead at the line's end, `size` cells long, in the painter's pen and brush.
void paintArrowhead(QPainter& painter, const QLineF& line, double size);

/// Covers each cell in view with a premultiplied colour. The cost follows the viewport, not the map.
void paintCellColours(QPainter& painter, Rect cells, double cellPixels,
                      const std::function<QRgb(Cell)>& colourOf);

/// The same, but multiplying, which leaves walls and glyphs as dark as they were.
void paintWash(QPainter& painter, Rect cells, double cellPixels, const std::function<QRgb(Cell)>& colourOf);
/// A colour as those two take it.
QRgb washOf(const QColor& colour, double opacity);
/// Fills and outlines cells with the painter's brush and pen. Where too many corners are in view to trace, it
/// shades them in the pen's colour, so the cost follows the viewport and not the set.
void paintCellSet(QPainter& painter, const CellSet& cells, Rect visible, double cellPixels);

} // namespace undercroft
