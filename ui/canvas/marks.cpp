#include "ui/canvas/marks.h"

#include "ui/render/map_style.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {
namespace {

/// An image over some cells. Far out, one of its pixels stands for a block of them, and the blocks keep their
/// places as the view pans.
struct BlockImage {
    BlockImage(Rect cells, double cellPixels)
        : block(int(std::ceil(2.5 / cellPixels))),
          first{cells.x / block * block, cells.y / block * block},
          image((cells.right() - first.x + block - 1) / block, (cells.bottom() - first.y + block - 1) / block,
                QImage::Format_ARGB32_Premultiplied)
    {
    }

    QRgb* row(int y) { return reinterpret_cast<QRgb*>(image.scanLine(y)); }

    void paint(QPainter& painter) const
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(toQRectF({first.x, first.y, image.width() * block, image.height() * block}), image);
        painter.restore();
    }

    int block;
    Cell first;
    QImage image;
};

/// Every block that holds one of the cells, so that a thin line is never lost.
void shadeBlocks(QPainter& painter, const CellSet& cells, double cellPixels, const QColor& colour)
{
    BlockImage shade(cells.bounds(), cellPixels);
    shade.image.fill(Qt::transparent);
    const QRgb rgb = qPremultiply(colour.rgba());
    for (const Run run : cells.runs()) {
        QRgb* row = shade.row((run.y - shade.first.y) / shade.block);
        std::fill(row + (run.left - shade.first.x) / shade.block,
                  row + (run.right - 1 - shade.first.x) / shade.block + 1, rgb);
    }
    shade.paint(painter);
}

} // namespace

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
    painter.setPen(MapStyle::dark().ink);
    painter.setBrush(colour);
    painter.drawRoundedRect(plate, height / 2, height / 2);
    painter.setPen(textColourOn(colour));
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
    BlockImage colours(cells, cellPixels);
    for (int y = 0; y < colours.image.height(); ++y) {
        QRgb* row = colours.row(y);
        for (int x = 0; x < colours.image.width(); ++x)
            row[x] = colourOf(colours.first + Cell{x, y} * colours.block);
    }
    colours.paint(painter);
}

QRgb washOf(const QColor& colour, double opacity)
{
    return qPremultiply(translucent(colour, opacity).rgba());
}

void paintWash(QPainter& painter, Rect cells, double cellPixels, const std::function<QRgb(Cell)>& colourOf)
{
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    paintCellColours(painter, cells, cellPixels, colourOf);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void paintCellSet(QPainter& painter, const CellSet& cells, Rect visible, double cellPixels)
{
    constexpr std::size_t mostRunsTraced = 6000;
    constexpr int mostCornersDrawn = 1500;
    // The margin keeps the cut edges out of sight.
    const CellSet shown = cells & CellSet(visible.grown(1 + int(4 / cellPixels)) & cells.bounds());
    if (shown.runs().size() <= mostRunsTraced) {
        if (const QPainterPath outline = outlinePath(shown); outline.elementCount() <= mostCornersDrawn) {
            // Qt takes minutes to antialias a long staircase of steps smaller than the pen.
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.drawPath(outline);
            return painter.restore();
        }
    }
    const bool outlined = painter.pen().style() != Qt::NoPen;
    shadeBlocks(painter, shown, cellPixels,
                outlined ? translucent(painter.pen().color(), 0.45) : painter.brush().color());
}

} // namespace undercroft
