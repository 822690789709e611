#include "core/rules/key_links.h"

#include "ui/canvas/analysis/drawing.h"
#include "ui/canvas/marks.h"
#include "ui/render/glyphs.h"
#include "ui/render/outline.h"

#include <QPainter>

#include <ranges>

namespace undercroft {
namespace {

/// More than this in view would be a tangle of glyphs, and slow to paint: they are hairlines then.
constexpr std::size_t mostLinksInFull = 60;

struct LinkCurve {
    KeyName key;
    QPainterPath path;
};

LinkCurve curveOf(const KeyLink& link)
{
    const QLineF line(centreOf(link.from), lineOf(link.lock).center());
    QPainterPath path(line.p1());
    path.quadTo(line.center() + QPointF(-line.dy(), line.dx()) * 0.12, line.p2());
    return {link.key, path};
}

void paintLink(QPainter& painter, const DrawingView& view, const LinkCurve& curve)
{
    // The dark line beneath keeps a pale key's dashes in sight on floor.
    painter.strokePath(curve.path, pixelPen(translucent(view.style.ink, 0.55), 3.5, view.cellPixels));
    painter.strokePath(curve.path, pixelPen(keyColour(curve.key), 2, view.cellPixels, Qt::DashLine));
    paintKey(painter, curve.key, curve.path.elementAt(0), legibleSize(view.cellPixels), view.style);
    paintLock(painter, curve.key, curve.path.currentPosition(), legibleSize(view.cellPixels), view.style);
}

} // namespace

Drawing drawKeyLinks(const Checked& checked, const Progress& /*progress*/)
{
    const auto curves =
        keyLinks(checked.layout) | std::views::transform(curveOf) | std::ranges::to<std::vector>();
    return [curves](QPainter& painter, const DrawingView& view) {
        std::vector<LinkCurve> shown;
        std::ranges::copy_if(curves, std::back_inserter(shown), [&](const LinkCurve& curve) {
            return curve.path.controlPointRect().adjusted(-1, -1, 1, 1).intersects(toQRectF(view.visible));
        });
        for (const LinkCurve& curve : shown) {
            if (shown.size() <= mostLinksInFull)
                paintLink(painter, view, curve);
            else
                painter.strokePath(curve.path, QPen(keyColour(curve.key).darker(125), 0));
        }
    };
}

} // namespace undercroft
