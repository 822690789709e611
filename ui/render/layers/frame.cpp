#include "ui/render/layers/frame.h"

#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {

Rect Frame::cells() const
{
    return cellsUnder(QRectF(pixels.topLeft().toPointF() / scale, pixels.size().toSizeF() / scale));
}

void RectBatch::add(QRgb colour, const QRect& rect)
{
    for (auto& [groupColour, rects] : m_groups) {
        if (groupColour == colour)
            return rects.push_back(rect);
    }
    m_groups.emplace_back(colour, std::vector{rect});
}

void RectBatch::paint(QPainter& painter) const
{
    painter.setPen(Qt::NoPen);
    for (const auto& [colour, rects] : m_groups) {
        painter.setBrush(QColor(colour));
        painter.drawRects(rects.data(), int(rects.size()));
    }
}

} // namespace undercroft
