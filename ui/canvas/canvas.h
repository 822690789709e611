#pragma once

#include "ui/canvas/canvas_input.h"
#include "ui/canvas/overlay.h"
#include "ui/document/job.h"

#include <QGraphicsView>

#include <memory>
#include <optional>
#include <vector>

namespace undercroft {

class Document;
class InputRouter;
class MapItem;
class OverlayItem;
class TileCache;
class Toast;
struct MapStyle;

/// Shows a document's map, selection and messages, and pans and zooms by itself. A scene unit is one cell.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    /// The width of a cell at 100%, in device-independent pixels.
    static constexpr double actualCellPixels = 16;

    /// The document must outlive the canvas.
    explicit Canvas(Document& document, QWidget* parent = nullptr);
    ~Canvas() override;

    Document& document() const;
    /// Dark or light, following the widget's palette.
    const MapStyle& mapStyle() const;

    /// Neither inputs nor overlays are owned: take them off before destroying them. The input may be null.
    void setInput(CanvasInput* input);
    CanvasInput* input() const;
    void addOverlay(Overlay* overlay, Overlay::Depth depth = Overlay::Depth::OverLabels);
    void removeOverlay(Overlay* overlay);
    void updateOverlays();
    /// The cursor to show while the canvas is not being panned.
    void setInputCursor(const QCursor& cursor);

    void setGridVisible(bool visible);
    bool isGridVisible() const;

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
    /// None while the mouse is off the map.
    std::optional<Cell> hoveredCell() const;

    /// The message that is showing, or empty.
    QString message() const;
    const TileCache& tiles() const;

signals:
    void hovered(std::optional<undercroft::Cell> cell);
    /// The view was panned, zoomed or resized.
    void viewChanged();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void outlineSelection();
    /// Shows a point of the map at a point of the viewport, at a zoom.
    void setView(QPointF cells, QPointF inViewport, double pixels);
    /// After the viewport has changed.
    void refit();
    void zoomAround(QPointF inViewport, double pixels);
    double fittingPixels(Rect cells) const;
    QPointF viewportCentre() const;
    QPointF mapCorner() const;

    Document& m_document;
    MapItem* m_map; ///< The scene owns its items.
    std::vector<OverlayItem*> m_overlays;
    std::vector<std::unique_ptr<Overlay>> m_ownOverlays;
    Toast* m_toast;
    InputRouter* m_router;
    Job m_outlining;
    double m_wantedPixels = actualCellPixels; ///< The zoom before it is rounded to whole device pixels.
    QPointF m_anchor;                         ///< The point of the map that the view was last set by.
    bool m_fitsOnResize = true;               ///< Until the view is moved or used.
};

} // namespace undercroft
