#pragma once

#include "core/base/geometry.h"

#include <QGraphicsView>

#include <optional>

namespace undercroft {

/// Decides which cells of a map are in view, and where. A scene unit is one cell.
class MapView : public QGraphicsView {
    Q_OBJECT

public:
    /// The width of a cell at 100%, in device-independent pixels.
    static constexpr double actualCellPixels = 16;

    explicit MapView(QWidget* parent);

    /// The zoom: a cell's width in device-independent pixels.
    double cellPixels() const;
    void setCellPixels(double pixels);
    void zoomIn();
    void zoomOut();
    void zoomActual();
    void zoomToFit();
    /// Fills the view with these cells.
    void zoomTo(Rect cells);
    /// Brings cells into view, moving only if they are not, and zooming only if they are too large or small.
    void reveal(Rect cells);
    void centreOn(QPointF cells);
    /// Zooms so that the point of the map under `inViewport` stays there.
    void zoomBy(double factor, QPointF inViewport);
    static double zoomFactorOf(const QWheelEvent& event);
    /// Moves the map by this many device-independent pixels.
    void panBy(QPoint pixels);

    /// In cells; it may reach off the map.
    QRectF visibleArea() const;
    /// Where a point in cells is in `viewport()`, and the reverse.
    QPointF viewportPoint(QPointF cells) const;
    QPointF mapPoint(QPointF inViewport) const;

signals:
    /// The view was panned, zoomed or resized.
    void viewChanged();

protected:
    virtual Rect mapBounds() const = 0;
    /// In the viewport. Zooming keeps the point under it in place.
    virtual std::optional<QPointF> mouse() const = 0;

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    /// From now on a resize leaves the map where it is, and does not fit it again.
    void stopFitting() { m_fitsOnResize = false; }

private:
    /// Shows a point of the map at a point of the viewport, at a zoom.
    void setView(QPointF cells, QPointF inViewport, double pixels);
    /// After the viewport has changed.
    void refit();
    void zoomAround(QPointF inViewport, double pixels);
    double fittingPixels(Rect cells) const;
    QPointF viewportCentre() const;
    QPointF mapCorner() const;

    double m_wantedPixels = actualCellPixels; ///< The zoom before it is rounded to whole device pixels.
    QPointF m_anchor;                         ///< The point of the map that the view was last set by.
    bool m_fitsOnResize = true;               ///< Until the view is moved or used.
};

} // namespace undercroft
