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

/// Dashes are counted from the map's corner, so they line up across pieces of the picture.
void addDashes(RectBatch& dashes, const QRect& line, bool level, int width, QRgb colour)
{
    const int period = 4 + 4 * width;
    const int length = period * 5 / 8;
    const int first = level ? line.left() : line.top();
    const int last = level ? line.right() : line.bottom();
    for (int at = first - first % period; at <= last; at += period) {
        const QRect dash = level ? QRect(at, line.y(), length, width) : QRect(line.x(), at, width, length);
        if (dash.intersects(line))
            dashes.add(colour, dash & line);
    }
}

} // namespace

std::vector<BorderStrip> subregionBorders(const SubregionList& subregions)
{
    std::vector<BorderStrip> borders;
    for (const Subregion& subregion : subregions) {
        const CellSet& cells = subregion.area.cells();
        for (const Cell outward : sideSteps) {
            for (const Rect strip : (cells - cells.translated(outward * -1)).rects())
                borders.push_back({strip, outward, subregions.positionOf(subregion)});
        }
    }
    return borders;
}

void paintBorders(QPainter& painter, const Frame& frame, std::span<const BorderStrip> borders,
                  const std::set<SubregionId>& selected)
{
    const int width = std::min(frame.thickness(0.1), 3);
    const int selectedWidth = std::max(width, 2);
    const Rect nearby = frame.cells().grown(1 + int(selectedWidth / frame.scale));
    RectBatch dashes;
    RectBatch solid;
    for (const BorderStrip& strip : borders) {
        if (!strip.cells.intersects(nearby))
            continue;
        const Subregion& subregion = frame.layout.subregions()[strip.subregion];
        if (selected.contains(subregion.id)) {
            solid.add(frame.style.selection.rgb(), borderLine(frame, strip, selectedWidth));
            continue;
        }
        const QColor colour = mixed(toQColor(subregion.shownColour()), frame.style.ink, 0.3);
        addDashes(dashes, borderLine(frame, strip, width) & frame.pixels, strip.outward.x == 0, width,
                  colour.rgb());
    }
    dashes.paint(painter);
    solid.paint(painter);
}

} // namespace undercroft
