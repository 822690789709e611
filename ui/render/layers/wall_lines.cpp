#include "ui/render/layers/layers.h"
#include "ui/render/walls.h"

#include <numbers>

namespace undercroft {
namespace {

constexpr double rockWallShare = 0.2;
constexpr double thinWallShare = 0.12;
constexpr double rimShare = 0.4;

/// With square ends, so that lines meet in sharp corners.
QRect thickened(const QRect& line, int width)
{
    return line.adjusted(-(width / 2), -(width / 2), width - width / 2, width - width / 2);
}

} // namespace

void paintRims(QPainter& painter, const Frame& frame, std::span<const WallRun> walls)
{
    // Every corner is the end of a level wall. Rounding those ends with a few nested rectangles is many times
    // quicker than stroking a path.
    const int reach = frame.thickness(rimShare);
    const int steps = std::clamp(reach / 2, 1, 12);
    std::vector<QPoint> corner;
    for (int step = 0; step < steps; ++step) {
        const double angle = (step + 0.5) / steps * std::numbers::pi / 2;
        corner.emplace_back(qRound(reach * std::cos(angle)), qRound(reach * std::sin(angle)));
    }
    corner.front().setX(reach);
    corner.back().setY(reach);

    const QRgb colour = frame.style.rim.rgb();
    RectBatch rims;
    for (const WallRun& wall : walls) {
        if (wall.thin)
            continue;
        const QRect line = frame.pixelsOf(wall.first, wall.length);
        if (wall.first.side == Edge::Side::East) {
            rims.add(colour, line.adjusted(-reach, 0, reach, 0));
            continue;
        }
        for (const QPoint by : corner)
            rims.add(colour, line.adjusted(-by.x(), -by.y(), by.x(), by.y()));
    }
    rims.paint(painter);
}

void paintWalls(QPainter& painter, const Frame& frame, std::span<const WallRun> walls)
{
    const int thin = frame.thickness(thinWallShare);
    const int heavy = frame.thickness(rockWallShare);
    const QRgb ink = frame.style.ink.rgb();
    RectBatch lines;
    for (const WallRun& wall : walls)
        lines.add(ink, thickened(frame.pixelsOf(wall.first, wall.length), wall.thin ? thin : heavy));
    lines.paint(painter);
}

void paintSelectionOutline(QPainter& painter, const Frame& frame, const Field<RoomHandle>& rooms)
{
    const int width = std::min(frame.thickness(rockWallShare), 6);
    const auto isSelected = [&](int index) { return (frame.roles[rooms[index].slot] & selectedRole) != 0; };
    const QRgb ink = frame.style.ink.rgb();
    const QRgb selection = frame.style.selection.rgb();
    RectBatch lines;
    traceEdges(
        rooms.bounds(),
        [&](int a, int b, Edge::Side) {
            return int(rooms[a] != rooms[b] && (isSelected(a) || isSelected(b)));
        },
        [&](Edge first, int length, int) {
            const QRect line = frame.pixelsOf(first, length);
            if (width > 1)
                lines.add(ink, thickened(line, width + 2));
            lines.add(selection, thickened(line, std::max(width, 2)));
        });
    lines.paint(painter);
}

} // namespace undercroft
