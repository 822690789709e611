#include "core/base/text.h"
#include "core/rules/progression.h"
#include "ui/canvas/analysis/drawing.h"
#include "ui/canvas/marks.h"
#include "ui/render/outline.h"

#include <QPainter>

namespace undercroft {
namespace {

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

} // namespace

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

} // namespace undercroft
