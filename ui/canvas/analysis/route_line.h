#pragma once

#include "ui/canvas/analysis/drawing.h"

namespace undercroft {

/// A walk as straight stretches. It keeps to the right, so that the way back shows beside the way there.
class RouteLine {
public:
    RouteLine(const Layout& layout, const Walk& walk, const Route& route);

    Rect bounds() const { return m_bounds; }
    /// With its stops numbered, where few enough are in view.
    void paint(QPainter& painter, const DrawingView& view, const QColor& colour) const;

private:
    struct Stretch {
        Cell from;
        Cell to;
        Cell heading;
    };

    /// Where one stretch ends and the next begins.
    QPointF corner(Cell cell, std::size_t before, std::size_t after) const;
    std::vector<QLineF> linesIn(const DrawingView& view) const;
    /// Again, over the line.
    void paintWhatIsAt(QPainter& painter, const DrawingView& view, const Stop& stop) const;
    void paintStops(QPainter& painter, const DrawingView& view, const QColor& colour) const;

    Layout m_layout;
    std::vector<Stop> m_stops;
    std::vector<Stretch> m_stretches;
    Rect m_bounds;
};

} // namespace undercroft
