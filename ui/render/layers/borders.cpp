#include "ui/render/layers/layers.h"

namespace undercroft {
namespace {

/// The line lies just inside its subregion, so that two that share a border both show.
QRect borderLine(const Frame& frame, const BorderStrip& strip, int width)
{
    QRect line = frame.pixelsOf(strip.cells);
    if (strip.outward.x > 0)
        line.setLeft(line.right() + 1 - width);
    else if (strip.outward.x < 0)
        line.setWidth(width);
    else if (strip.outward.y > 0)
        line.setTop(line.bottom() + 1 - width);
    else
        line.setHeight(width);
    return line;
}

} // namespace

std::vector<BorderStrip> subregionBorders(const SubregionList& subregions)
{
    std::vector<BorderStrip> borders;
    for (const Subregion& subregion : subregions) {
        const CellSet& cells = subregion.area.cells();
        const QColor colour = toQColor(subregion.shownColour());
        for (const Cell outward : sideSteps) {
            for (const Rect strip : (cells - cells.translated(outward * -1)).rects())
                borders.push_back({strip, outward, colour});
        }
    }
    return borders;
}

void paintBorders(QPainter& painter, const Frame& frame, std::span<const BorderStrip> borders)
{
    const int width = std::min(frame.thickness(0.1), 3);
    const int period = 4 + 4 * width;
    const Rect nearby = frame.cells().grown(1 + int(width / frame.scale));
    RectBatch dashes;
    for (const BorderStrip& strip : borders) {
        if (!strip.cells.intersects(nearby))
            continue;
        const QRect line = borderLine(frame, strip, width) & frame.pixels;
        const QRgb colour = mixed(strip.colour, frame.style.rock.darker(200), 0.3).rgb();
        const bool level = strip.outward.x == 0;
        const int first = level ? line.left() : line.top();
        const int last = level ? line.right() : line.bottom();
        for (int at = first - first % period; at <= last; at += period) {
            const QRect dash = level ? QRect(at, line.y(), period * 5 / 8, width)
                                     : QRect(line.x(), at, width, period * 5 / 8);
            if (dash.intersects(line))
                dashes.add(colour, dash & line);
        }
    }
    dashes.paint(painter);
}

} // namespace undercroft
