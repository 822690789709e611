#include "ui/canvas/selection_overlay.h"

#include "ui/canvas/canvas.h"
#include "ui/document/document.h"
#include "ui/render/map_style.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {
namespace {

/// A selection of more passages or things than this is marked only where the map is shown in detail.
constexpr std::size_t fewRecords = 300;
constexpr double detailPixels = 8;

void addPassageBoxes(std::vector<QRectF>& boxes, const Layout& layout, const std::set<Edge>& edges,
                     Rect visible)
{
    const auto last = edges.lower_bound({{0, visible.bottom()}});
    for (auto edge = edges.lower_bound({{0, visible.y}}); edge != last; ++edge) {
        if (const PassageHandle handle =
                visible.contains(edge->cell) ? layout.passageAt(*edge) : PassageHandle()) {
            const QLineF seam = lineOf(layout[handle].edge(), layout[handle].width);
            const QMarginsF margin =
                seam.dx() > 0 ? QMarginsF(0.15, 0.5, 0.15, 0.5) : QMarginsF(0.5, 0.15, 0.5, 0.15);
            boxes.push_back(QRectF(seam.p1(), seam.p2()) + margin);
        }
    }
}

void addThingBoxes(std::vector<QRectF>& boxes, const Layout& layout, const std::set<ThingId>& ids,
                   Rect visible)
{
    const auto add = [&](const Thing& thing) {
        boxes.push_back(toQRectF(thing.bounds()).adjusted(-0.2, -0.2, 0.2, 0.2));
    };
    if (ids.size() > fewRecords) {
        for (const ThingHandle handle : layout.thingsIn(visible)) {
            if (ids.contains(layout[handle].id))
                add(layout[handle]);
        }
        return;
    }
    for (const ThingId& id : ids) {
        if (const Thing* thing = layout.things().get(id); thing && visible.contains(thing->at))
            add(*thing);
    }
}

} // namespace

void SelectionOverlay::paint(QPainter& painter, Rect visible, double cellPixels)
{
    const Layout& layout = m_canvas.document().shownLayout();
    const Selection& selection = m_canvas.document().selection();
    visible = visible.grown(4);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(pixelPen(m_canvas.mapStyle().selection, 2, cellPixels));

    std::vector<QRectF> boxes;
    if (cellPixels >= detailPixels || selection.passages.size() <= fewRecords)
        addPassageBoxes(boxes, layout, selection.passages, visible);
    if (cellPixels >= detailPixels || selection.things.size() <= fewRecords)
        addThingBoxes(boxes, layout, selection.things, visible);
    painter.drawRects(boxes.data(), int(boxes.size()));
}

} // namespace undercroft
