#pragma once

#include "ui/canvas/canvas_input.h"
#include "ui/canvas/map_view.h"
#include "ui/canvas/overlay.h"
#include "ui/document/job.h"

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

/// Shows a document's map, selection and messages, with overlays, and hands the mouse to a tool.
class Canvas final : public MapView {
    Q_OBJECT

public:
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

    /// None while the mouse is off the map.
    std::optional<Cell> hoveredCell() const;

    /// The message that is showing, or empty.
    QString message() const;
    const TileCache& tiles() const;

signals:
    void hovered(std::optional<undercroft::Cell> cell);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Rect mapBounds() const override;
    std::optional<QPointF> mouse() const override;
    void outlineSelection();

    Document& m_document;
    MapItem* m_map; ///< The scene owns its items.
    std::vector<OverlayItem*> m_overlays;
    std::vector<std::unique_ptr<Overlay>> m_ownOverlays;
    Toast* m_toast;
    InputRouter* m_router;
    Job m_outlining;
};

} // namespace undercroft
