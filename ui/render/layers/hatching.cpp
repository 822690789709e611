#include "ui/render/layers/layers.h"

#include <QPainter>

namespace undercroft {
namespace {

/// Whether there is floor within `reach` patches of a patch, which is a quarter of a cell.
bool floorNear(const Field<RoomHandle>& rooms, Cell patch, int reach)
{
    for (int y = (patch.y - reach) >> 1; y <= (patch.y + reach) >> 1; ++y) {
        for (int x = (patch.x - reach) >> 1; x <= (patch.x + reach) >> 1; ++x) {
            if (rooms.valueOr({x, y}, {}))
                return true;
        }
    }
    return false;
}

/// Three strokes side by side. They cross those of the next patch, as they would from a pen.
void addStrokes(std::vector<QLineF>& strokes, Cell patch, int tilt, double scale)
{
    const double degrees = ((patch.x + patch.y) & 1) * 90 + tilt;
    const QPointF along = QLineF::fromPolar(scale, degrees).p2();
    const QPointF across(-along.y(), along.x());
    const QPointF centre = QPointF(patch.x + 0.5, patch.y + 0.5) * scale / 2;
    for (int stroke = -1; stroke <= 1; ++stroke) {
        const QPointF middle = centre + across * 0.16 * stroke;
        const double half = stroke == 0 ? 0.27 : 0.21;
        strokes.emplace_back(middle - along * half, middle + along * half);
    }
}

} // namespace

void paintHatching(QPainter& painter, const Frame& frame, const Field<RoomHandle>& rooms)
{
    std::vector<QLineF> strokes;
    const Rect cells = frame.cells().grown(1);
    for (Cell patch{0, 2 * cells.y}; patch.y < 2 * cells.bottom(); ++patch.y) {
        for (patch.x = 2 * cells.x; patch.x < 2 * cells.right(); ++patch.x) {
            if (floorNear(rooms, patch, 0) || !floorNear(rooms, patch, 2))
                continue;
            // The outer band has gaps, and no corners, so that the hatching fades out raggedly.
            Random random(Seed(patch.y * 16411 + patch.x), "hatching");
            const int tilt = random.between(10, 80);
            const bool facesFloor =
                std::ranges::any_of(sideSteps, [&](Cell step) { return floorNear(rooms, patch + step, 1); });
            if (floorNear(rooms, patch, 1) || (facesFloor && random.chance(0.8)))
                addStrokes(strokes, patch, tilt, frame.scale);
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(frame.style.ink, frame.scale * 0.036, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(strokes.data(), int(strokes.size()));
    painter.restore();
}

} // namespace undercroft
