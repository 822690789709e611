#include "ui/canvas/canvas.h"

#include "core/edit/wording.h"
#include "ui/canvas/input_router.h"
#include "ui/canvas/items.h"
#include "ui/canvas/label_overlay.h"
#include "ui/canvas/selection_overlay.h"
#include "ui/canvas/toast.h"
#include "ui/controls/labels.h"
#include "ui/document/document.h"
#include "ui/document/weight.h"

#include <QResizeEvent>
#include <QToolTip>

namespace undercroft {
namespace {

QString tipOfThings(const Layout& layout, Cell cell)
{
    QString tip;
    for (const ThingHandle thing : layout.thingsIn(Rect::of(cell)))
        tip += plainTip(capitalised(describe(layout[thing])));
    return tip;
}

} // namespace

Canvas::Canvas(Document& document, QWidget* parent)
    : MapView(parent),
      m_document(document),
      m_map(new MapItem(document.shownLayout())),
      m_toast(new Toast(*this)),
      m_router(new InputRouter(*this))
{
    setObjectName("canvas");
    setAccessibleName(tr("Map"));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(m_map);
    setInteractive(false);
    // A dropped file is the window's to open.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);

    addOverlay(m_ownOverlays.emplace_back(std::make_unique<SelectionOverlay>(*this)).get(),
               Overlay::Depth::Labels);
    addOverlay(m_ownOverlays.emplace_back(std::make_unique<LabelOverlay>(*this)).get(),
               Overlay::Depth::Labels);
    addOverlay(m_toast);
    outlineSelection();

    connect(&document, &Document::shownChanged, this, [this](const Diff& changes) {
        m_map->tiles().setLayout(m_document.shownLayout(), changes);
        if (!changes.rooms.empty())
            outlineSelection();
        if (changes.resized)
            zoomToFit();
        viewport()->update();
    });
    connect(&document, &Document::selectionChanged, this, &Canvas::outlineSelection);
    connect(&document, &Document::noted, m_toast, &Toast::showNote);
    connect(&document, &Document::refused, m_toast, &Toast::showRefusal);
    connect(&document, &Document::changed, m_toast, &Toast::dismiss);
    zoomToFit();
}

Canvas::~Canvas() = default;

Document& Canvas::document() const
{
    return m_document;
}

const MapStyle& Canvas::mapStyle() const
{
    return MapStyle::matching(viewport()->palette());
}

void Canvas::setInput(CanvasInput* input)
{
    m_router->setInput(input);
}

CanvasInput* Canvas::input() const
{
    return m_router->input();
}

void Canvas::addOverlay(Overlay* overlay, Overlay::Depth depth)
{
    scene()->addItem(m_overlays.emplace_back(new OverlayItem(*overlay, depth)));
    updateOverlays();
}

void Canvas::removeOverlay(Overlay* overlay)
{
    if (const auto item = std::ranges::find(m_overlays, overlay, &OverlayItem::overlay);
        item != m_overlays.end()) {
        delete *item;
        m_overlays.erase(item);
        updateOverlays();
    }
}

void Canvas::updateOverlays()
{
    viewport()->update();
}

void Canvas::setInputCursor(const QCursor& cursor)
{
    m_router->setCursor(cursor);
}

void Canvas::setGridVisible(bool visible)
{
    m_map->setGridVisible(visible);
}

bool Canvas::isGridVisible() const
{
    return m_map->isGridVisible();
}

std::optional<Cell> Canvas::hoveredCell() const
{
    return m_router->hoveredCell();
}

QString Canvas::message() const
{
    return m_toast->text();
}

const TileCache& Canvas::tiles() const
{
    return m_map->tiles();
}

Rect Canvas::mapBounds() const
{
    return m_document.shownLayout().bounds();
}

std::optional<QPointF> Canvas::mouse() const
{
    return m_router->mouse();
}

void Canvas::outlineSelection()
{
    m_outlining.startIf(
        isNumerous(m_document.selection()),
        [layout = m_document.shownLayout(), selection = m_document.selection()](const Progress&) {
            return Outlined::of(layout, selection);
        },
        [this](Outlined outlined) {
            m_map->tiles().setSelection(std::move(outlined));
            viewport()->update();
        });
}

bool Canvas::event(QEvent* event)
{
    if (m_router->handleKey(*event)) {
        event->accept();
        return true;
    }
    return MapView::event(event);
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        stopFitting();
    if (event->type() == QEvent::ToolTip) {
        const auto& help = static_cast<QHelpEvent&>(*event);
        const std::optional<Cell> cell = hoveredCell();
        QToolTip::showText(help.globalPos(), cell ? tipOfThings(m_document.layout(), *cell) : QString(),
                           viewport());
        return true;
    }
    if (!m_router->handlePointer(*event))
        return MapView::viewportEvent(event);
    event->accept();
    return true;
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    MapView::resizeEvent(event);
    m_toast->place();
}

} // namespace undercroft
