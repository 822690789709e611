#include "ui/tools/subregion_handles.h"

#include "core/base/text.h"
#include "core/edit/subregion_edits.h"
#include "ui/render/map_style.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {
namespace {

constexpr double handlePixels = 8;

int sideAt(double position, int low, int high, double reach)
{
    if (std::min(std::abs(position - low), std::abs(position - high)) > reach)
        return 0;
    return position < (low + high) / 2.0 ? -1 : 1;
}

/// The two ends of a span after one of them is dragged, at least a cell apart and on the map.
std::pair<int, int> draggedSpan(int low, int high, int side, double position, int limit)
{
    const int line = qRound(position);
    return {side < 0 ? std::clamp(line, 0, high - 1) : low,
            side > 0 ? std::clamp(line, low + 1, limit) : high};
}

} // namespace

SubregionHandles::SubregionHandles(const Layout& layout, const Selection& selection) : m_map(layout.size())
{
    if (selection.size() == 1 && !selection.subregions.empty())
        m_subregion = layout.subregions().find(*selection.subregions.begin());
    if (m_subregion)
        m_box = m_subregion->area.cells().bounds();
}

Drag SubregionHandles::dragFrom(const Pointer& start) const
{
    const Cell sides = sidesAt(start);
    if (sides == Cell{})
        return {};
    return [id = m_subregion->id, box = m_box, map = m_map, sides](const Pointer& now, bool moved) {
        if (!moved)
            return Proposal{};
        const auto [left, right] = draggedSpan(box.x, box.right(), sides.x, now.position.x(), map.width);
        const auto [top, bottom] = draggedSpan(box.y, box.bottom(), sides.y, now.position.y(), map.height);
        const Rect bounds = Rect::fromSides(left, top, right, bottom);
        return Proposal{.name = Text::tr("Resize subregion"),
                        .edit =
                            [id, bounds](const Layout& layout) {
                                const CellSet& area = layout.subregions().find(id)->area.cells();
                                return setSubregionArea(layout, id, stretchedArea(area, bounds));
                            },
                        .frame = bounds,
                        .caption = sizeCaption(bounds.size()),
                        .withinCell = true};
    };
}

std::optional<Qt::CursorShape> SubregionHandles::cursorAt(const Pointer& pointer) const
{
    const Cell sides = sidesAt(pointer);
    if (sides == Cell{})
        return {};
    if (sides.x == 0 || sides.y == 0)
        return sides.x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return sides.x == sides.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

void SubregionHandles::paint(QPainter& painter, const MapStyle& style, double cellPixels) const
{
    if (!m_subregion)
        return;
    const QRectF box = toQRectF(m_box);
    const double side = handlePixels / cellPixels;
    painter.setPen(pixelPen(style.selection, 1.5, cellPixels));
    painter.setBrush(Qt::white);
    for (const Cell place : CellSet(Rect{-1, -1, 3, 3}) - CellSet(Rect::of({}))) {
        QRectF handle(0, 0, side, side);
        handle.moveCenter(box.center() + QPointF(place.x * box.width(), place.y * box.height()) / 2);
        painter.drawRect(handle);
    }
}

Cell SubregionHandles::sidesAt(const Pointer& pointer) const
{
    // A small subregion keeps its middle, to be moved by.
    const double reach =
        std::min(inCells(handlePixels - 2, pointer), std::min(m_box.width, m_box.height) / 3.0);
    if (!m_subregion || !toQRectF(m_box).adjusted(-reach, -reach, reach, reach).contains(pointer.position))
        return {};
    return {sideAt(pointer.position.x(), m_box.x, m_box.right(), reach),
            sideAt(pointer.position.y(), m_box.y, m_box.bottom(), reach)};
}

} // namespace undercroft
