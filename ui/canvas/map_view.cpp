#include "ui/canvas/map_view.h"

#include "ui/canvas/items.h"
#include "ui/render/map_painter.h"
#include "ui/render/outline.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace undercroft {
namespace {

constexpr auto zoomSteps =
    std::to_array<double>({0.0625, 0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128});
constexpr int fitMargin = 20;
/// Fitting a small map stops here, so that it still looks like a map.
constexpr double largestFit = 48;
/// Panning leaves at least this many pixels of the map in view.
constexpr int keptInView = 40;

} // namespace

MapView::MapView(QWidget* parent) : QGraphicsView(parent)
{
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
}

double MapView::cellPixels() const
{
    return transform().m11();
}

void MapView::setCellPixels(double pixels)
{
    zoomAround(mouse().value_or(viewportCentre()), pixels);
}

void MapView::zoomIn()
{
    const auto step = std::ranges::upper_bound(zoomSteps, std::max(cellPixels(), m_wantedPixels) * 1.01);
    setCellPixels(step == zoomSteps.end() ? zoomSteps.back() : *step);
}

void MapView::zoomOut()
{
    const auto step = std::ranges::lower_bound(zoomSteps, std::min(cellPixels(), m_wantedPixels) * 0.99);
    setCellPixels(step == zoomSteps.begin() ? zoomSteps.front() : *std::prev(step));
}

void MapView::zoomActual()
{
    setCellPixels(actualCellPixels);
}

void MapView::zoomToFit()
{
    zoomTo(mapBounds());
    m_fitsOnResize = true;
}

void MapView::zoomTo(Rect cells)
{
    setView(toQRectF(cells).center(), viewportCentre(), std::min(fittingPixels(cells), largestFit));
}

void MapView::zoomBy(double factor, QPointF inViewport)
{
    zoomAround(inViewport, m_wantedPixels * factor);
}

double MapView::zoomFactorOf(const QWheelEvent& event)
{
    return std::pow(1.25, event.angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep));
}

void MapView::reveal(Rect cells)
{
    if (cells.empty())
        return;
    constexpr double legible = 6;
    const double wanted = cellPixels() < legible ? actualCellPixels : cellPixels();
    const double pixels = std::min(wanted, fittingPixels(cells));
    if (!visibleArea().contains(toQRectF(cells)) || pixels > cellPixels())
        setView(toQRectF(cells).center(), viewportCentre(), pixels);
}

void MapView::centreOn(QPointF cells)
{
    setView(cells, viewportCentre(), m_wantedPixels);
}

void MapView::panBy(QPoint pixels)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
    m_fitsOnResize = false;
    emit viewChanged();
}

QRectF MapView::visibleArea() const
{
    return {mapPoint({}), viewport()->size().toSizeF() / cellPixels()};
}

QPointF MapView::viewportPoint(QPointF cells) const
{
    return mapCorner() + cells * cellPixels();
}

QPointF MapView::mapPoint(QPointF inViewport) const
{
    // A point on a grid line belongs to the cell after it, whichever way the division rounds.
    constexpr QPointF nudge(1e-9, 1e-9);
    return (inViewport - mapCorner()) / cellPixels() + nudge;
}

bool MapView::event(QEvent* event)
{
    // On a screen of another scale, the zoom rounds differently.
    if (event->type() == QEvent::ScreenChangeInternal)
        refit();
    return QGraphicsView::event(event);
}

void MapView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    refit();
}

void MapView::showEvent(QShowEvent* event)
{
    QGraphicsView::showEvent(event);
    refit();
}

void MapView::setView(QPointF cells, QPointF inViewport, double pixels)
{
    const Rect map = mapBounds();
    m_wantedPixels = std::clamp(pixels, std::max(zoomSteps.front(), std::min(fittingPixels(map) / 4, 4.0)),
                                zoomSteps.back());
    // With whole device pixels to a cell, every grid line and wall is equally sharp and equally spaced.
    const double ratio = devicePixelRatio();
    const double device = m_wantedPixels * ratio;
    const double shown =
        device >= MapPainter::smallestDetailScale ? std::round(device) / ratio : m_wantedPixels;

    const QSizeF slack =
        (viewport()->size() - QSize(keptInView, keptInView)).expandedTo(viewport()->size() / 2).toSizeF() /
        shown;
    setTransform(QTransform::fromScale(shown, shown));
    setSceneRect(toQRectF(map).adjusted(-slack.width(), -slack.height(), slack.width(), slack.height()));
    const QPoint scroll = (cells * shown - inViewport).toPoint();
    horizontalScrollBar()->setValue(scroll.x());
    verticalScrollBar()->setValue(scroll.y());
    m_anchor = cells;
    m_fitsOnResize = false;
    viewport()->update();
    emit viewChanged();
}

void MapView::refit()
{
    // The top left stays put, so that a panel opening below does not move the map under the mouse.
    if (m_fitsOnResize)
        zoomToFit();
    else
        setView(mapPoint({}), {}, m_wantedPixels);
}

void MapView::zoomAround(QPointF inViewport, double pixels)
{
    // Scrolling is in whole pixels. Taking a new anchor at each step would magnify every rounding so far.
    const bool sameAnchor = (viewportPoint(m_anchor) - inViewport).manhattanLength() < 2;
    setView(sameAnchor ? m_anchor : mapPoint(inViewport), inViewport, pixels);
}

double MapView::fittingPixels(Rect cells) const
{
    const QSizeF space = (viewport()->size() - 2 * QSize(fitMargin, fitMargin)).expandedTo({1, 1});
    const double pixels = std::min(space.width() / cells.width, space.height() / cells.height);
    const double device = pixels * devicePixelRatio();
    return device >= MapPainter::smallestDetailScale ? std::floor(device) / devicePixelRatio() : pixels;
}

QPointF MapView::viewportCentre() const
{
    return viewport()->rect().toRectF().center();
}

/// Where the items paint the map's corner: on the device pixel nearest to where the scroll bars put it.
QPointF MapView::mapCorner() const
{
    const double ratio = devicePixelRatio();
    const QPointF inWindow = viewport()->mapTo(window(), QPointF());
    return cornerPixel((inWindow + viewportTransform().map(QPointF())) * ratio).toPointF() / ratio - inWindow;
}

} // namespace undercroft
