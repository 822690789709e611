#include "ui/canvas/marks.h"

#include "ui/render/map_style.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {

void paintChip(QPainter& painter, QPointF centre, const QString& text, const QColor& colour,
               double cellPixels)
{
    constexpr double height = 17;
    constexpr double widest = 260;
    painter.save();
    painter.translate(centre);
    painter.scale(1 / cellPixels, 1 / cellPixels);
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideLeft, widest);
    const double width = std::max(height, metrics.horizontalAdvance(shown) + 10);
    const QRectF plate(-width / 2, -height / 2, width, height);
    const QColor ink = MapStyle::dark().ink;
    painter.setPen(ink);
    painter.setBrush(colour);
    painter.drawRoundedRect(plate, height / 2, height / 2);
    painter.setPen(qGray(colour.rgb()) > 140 ? ink : QColor(Qt::white));
    painter.drawText(plate, Qt::AlignCenter, shown);
    painter.restore();
}

void paintArrowhead(QPainter& painter, const QLineF& line, double size)
{
    const QLineF unit = line.unitVector();
    const QPointF ahead = QPointF(unit.dx(), unit.dy()) * size;
    const QPointF aside(-ahead.y() / 2, ahead.x() / 2);
    const std::array corners{line.p2(), line.p2() - ahead + aside, line.p2() - ahead - aside};
    painter.drawConvexPolygon(corners.data(), int(corners.size()));
}

void paintCellColours(QPainter& painter, Rect cells, double cellPixels,
                      const std::function<QRgb(Cell)>& colourOf)
{
    if (cells.empty())
        return;
    // Far out, one cell stands for a block of them. The blocks keep their places as the view pans.
    const int block = int(std::ceil(2.5 / cellPixels));
    const Cell first{cells.x / block * block, cells.y / block * block};
    QImage image((cells.right() - first.x + block - 1) / block,
                 (cells.bottom() - first.y + block - 1) / block, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            row[x] = colourOf(first + Cell{x, y} * block);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(toQRectF({first.x, first.y, image.width() * block, image.height() * block}), image);
    painter.restore();
}

} // namespace undercroft
