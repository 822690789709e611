#include "core/base/text.h"
#include "core/rules/progression.h"
#include "ui/canvas/analysis/drawing.h"
#include "ui/canvas/marks.h"
#include "ui/render/glyphs.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {
namespace {

QRgb washOf(const QColor& colour, double opacity)
{
    return qPremultiply(translucent(colour, opacity).rgba());
}

/// Multiplies the map by each cell's colour, which leaves walls and glyphs as dark as they were.
void paintWash(QPainter& painter, Rect cells, double cellPixels, const std::function<QRgb(Cell)>& colourOf)
{
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    paintCellColours(painter, cells, cellPixels, colourOf);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

/// From near to far, light to dark, so that it reads without telling hues apart.
QColor distanceColour(double share)
{
    static constexpr std::array<QRgb, 4> stops{0xffe45c, 0x35b779, 0x2f6fb0, 0x5b1a8a};
    const double place = share * double(stops.size() - 1);
    const std::size_t below = std::min(std::size_t(place), stops.size() - 2);
    return mixed(QColor(stops[below]), QColor(stops[below + 1]), place - double(below));
}

void paintDistanceLegend(QPainter& painter, const DrawingView& view, int farthest)
{
    const double pixel = 1 / view.cellPixels;
    const QPointF corner =
        painter.worldTransform().inverted().map(QPointF(24, painter.device()->height() - 18));
    const QRectF bar(corner, QSizeF(130, 8) * pixel);
    QLinearGradient ramp(bar.topLeft(), bar.topRight());
    for (const double share : {0.0, 1.0 / 3, 2.0 / 3, 1.0})
        ramp.setColorAt(share, distanceColour(share));
    painter.fillRect(bar, ramp);
    const QPointF middle(0, bar.height() / 2);
    paintChip(painter, bar.topLeft() + middle, toText(0), distanceColour(0), view.cellPixels);
    paintChip(painter, bar.topRight() + middle, counted(farthest, Text::tr("%1 step"), Text::tr("%1 steps")),
              distanceColour(1), view.cellPixels);
}

struct AreaLabel {
    Cell at;
    QString text;
    QColor colour;
    int cells = 0;
};

AreaLabel labelOf(const Layout& layout, const KeyArea& area)
{
    constexpr std::ptrdiff_t mostNamed = 3;
    AreaLabel label{area.middle, Text::tr("No keys"), MapStyle::dark().floor};
    for (const RoomHandle room : area.rooms)
        label.cells += layout[room].cells.size();
    if (area.keys.empty())
        return label;
    const std::ptrdiff_t unnamed = std::max<std::ptrdiff_t>(0, std::ssize(area.keys) - mostNamed);
    QStringList names;
    if (unnamed > 0)
        names << filled(Text::tr("%1 more"), unnamed);
    for (auto key = area.keys.begin() + unnamed; key != area.keys.end(); ++key)
        names << key->text();
    label.text = names.join(QStringLiteral(" + "));
    label.colour = keyColour(area.keys.back());
    return label;
}

} // namespace

Drawing drawKeyLinks(const Checked& checked, const Progress& /*progress*/)
{
    return [links = keyLinks(checked.layout)](QPainter& painter, const DrawingView& view) {
        painter.setBrush(Qt::NoBrush);
        for (const KeyLink& link : links) {
            const QLineF line(centreOf(link.from), lineOf(link.lock).center());
            QPainterPath curve(line.p1());
            curve.quadTo(line.center() + QPointF(-line.dy(), line.dx()) * 0.12, line.p2());
            if (!curve.controlPointRect().adjusted(-1, -1, 1, 1).intersects(toQRectF(view.visible)))
                continue;
            // The dark line beneath keeps a pale key's dashes in sight on floor.
            painter.strokePath(curve, pixelPen(translucent(view.style.ink, 0.55), 3.5, view.cellPixels));
            painter.strokePath(curve, pixelPen(keyColour(link.key), 2, view.cellPixels, Qt::DashLine));
            paintKey(painter, link.key, line.p1(), legibleSize(view.cellPixels), view.style);
            paintLock(painter, link.key, line.p2(), legibleSize(view.cellPixels), view.style);
        }
    };
}

Drawing drawDistances(const Checked& checked, const Progress& progress)
{
    constexpr int shades = 255;
    const Distances distances = distancesFromStart(checked.layout, progress);
    // A byte a cell, 0 for none.
    const auto field = std::make_shared<Field<std::uint8_t>>(distances.steps.bounds());
    std::ranges::transform(distances.steps.values(), field->values().begin(), [&](int steps) {
        return std::uint8_t(steps == Distances::unreached
                                ? 0
                                : 1 + qint64(steps) * (shades - 1) / std::max(1, distances.farthest));
    });
    std::vector<QRgb> washes{0};
    for (int shade = 0; shade < shades; ++shade)
        washes.push_back(washOf(distanceColour(double(shade) / (shades - 1)), 0.6));

    return [field, washes, farthest = distances.farthest](QPainter& painter, const DrawingView& view) {
        paintWash(painter, view.visible & field->bounds(), view.cellPixels,
                  [&](Cell cell) { return washes[(*field)[cell]]; });
        if (farthest > 0)
            paintDistanceLegend(painter, view, farthest);
    };
}

Drawing drawKeyAreas(const Checked& checked, const Progress& progress)
{
    std::vector<QRgb> washes(checked.layout.rooms().slotLimit());
    std::vector<AreaLabel> labels;
    for (const KeyArea& area : keyAreas(checked.layout, progress)) {
        labels.push_back(labelOf(checked.layout, area));
        for (const RoomHandle room : area.rooms)
            washes[room.slot] = area.keys.empty() ? 0 : washOf(labels.back().colour, 0.65);
    }
    return [layout = checked.layout, washes, labels](QPainter& painter, const DrawingView& view) {
        constexpr double smallestLabelledPixels = 1500;
        paintWash(painter, view.visible & layout.bounds(), view.cellPixels,
                  [&](Cell cell) { return washes[layout.roomAt(cell).slot]; });
        for (const AreaLabel& label : labels) {
            if (view.visible.contains(label.at) &&
                label.cells * view.cellPixels * view.cellPixels >= smallestLabelledPixels)
                paintChip(painter, centreOf(label.at) + QPointF(0, legibleSize(view.cellPixels)), label.text,
                          label.colour, view.cellPixels);
        }
    };
}

} // namespace undercroft
