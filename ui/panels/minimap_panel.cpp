#include "ui/panels/minimap_panel.h"

#include "ui/canvas/canvas.h"
#include "ui/render/outline.h"
#include "ui/render/thumbnail.h"

#include <QMouseEvent>
#include <QPainter>

namespace undercroft {
namespace {

MapStyle minimapStyle(const QPalette& palette)
{
    MapStyle style = MapStyle::matching(palette);
    style.silhouette = true;
    // The subregions' colours are about as light as the light theme's rock.
    if (style.rock.lightness() > 128) {
        style.rock = palette.color(QPalette::Base);
        style.floor = style.rim;
    }
    return style;
}

} // namespace

MinimapPanel::MinimapPanel(Workspace& workspace) : Panel(workspace)
{
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setMinimumHeight(90);
    setCursor(Qt::PointingHandCursor);
}

QSize MinimapPanel::sizeHint() const
{
    return {280, 170};
}

QRect MinimapPanel::well() const
{
    return rect() - QMargins(10, 2, 10, 4);
}

QRectF MinimapPanel::mapArea() const
{
    if (!document())
        return {};
    const QRectF space = well() - QMargins(6, 6, 6, 6);
    QRectF area({}, toQRectF(document()->layout().bounds()).size().scaled(space.size(), Qt::KeepAspectRatio));
    area.moveCenter(space.center());
    return area;
}

QTransform MinimapPanel::cellsToWidget() const
{
    const QRectF area = mapArea();
    const double scale = area.width() / document()->layout().size().width;
    return {scale, 0, 0, scale, area.x(), area.y()};
}

void MinimapPanel::documentSwitched()
{
    disconnect(m_viewConnection);
    if (canvas())
        m_viewConnection = connect(canvas(), &Canvas::viewChanged, this, qOverload<>(&QWidget::update));
    m_job.cancel();
    m_picture = {};
    refresh();
    update();
}

void MinimapPanel::layoutChanged(const Diff& changes)
{
    if (changes.resized || changes.subregions || !changes.rooms.empty())
        refresh();
}

void MinimapPanel::refresh()
{
    m_stale = m_job.isRunning();
    if (m_stale || !document() || !isVisible())
        return;
    const MapStyle style = minimapStyle(palette());
    const QSize size = (mapArea().size() * devicePixelRatio()).toSize().expandedTo({1, 1});
    m_job.start([layout = document()->layout(), size,
                 style](const Progress&) { return thumbnail(layout, layout.bounds(), size, style); },
                [this](QImage picture) {
                    m_picture = std::move(picture);
                    update();
                    if (m_stale)
                        refresh();
                });
}

void MinimapPanel::paintEvent(QPaintEvent* /*event*/)
{
    const MapStyle style = minimapStyle(palette());
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.rock);
    painter.drawRoundedRect(well(), 5, 5);
    if (!document())
        return;
    painter.drawImage(mapArea().toRect(), m_picture);

    const QRectF view = cellsToWidget().mapRect(canvas()->visibleArea());
    if (view.contains(mapArea()))
        return;
    // The margin keeps the frame visible when the view is a speck of a huge map.
    painter.setPen(QPen(palette().color(QPalette::WindowText), 1.5));
    painter.setBrush(translucent(style.selection, 0.2));
    painter.drawRect((view & mapArea()).adjusted(-1.5, -1.5, 1.5, 1.5));
}

void MinimapPanel::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void MinimapPanel::mouseMoveEvent(QMouseEvent* event)
{
    if (!canvas() || !event->buttons().testFlag(Qt::LeftButton))
        return;
    const QRectF area = mapArea();
    const QPointF onMap(std::clamp(event->position().x(), area.left(), area.right()),
                        std::clamp(event->position().y(), area.top(), area.bottom()));
    canvas()->centreOn(cellsToWidget().inverted().map(onMap));
}

void MinimapPanel::wheelEvent(QWheelEvent* event)
{
    if (canvas())
        canvas()->zoomBy(Canvas::zoomFactorOf(*event), canvas()->viewport()->rect().center());
}

} // namespace undercroft
