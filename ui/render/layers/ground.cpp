#include "ui/render/layers/layers.h"
#include "ui/render/layers/tints.h"

namespace undercroft {
namespace {

template <typename Visit>
void forEachStretchIn(const Frame& frame, Visit visit)
{
    TintedRows tints(frame, 0.1);
    const Rect cells = frame.cells() & frame.layout.bounds();
    for (int y = cells.y; y < cells.bottom(); ++y)
        tints.forEachStretch({y, cells.x, cells.right()}, visit);
}

void addGrid(RectBatch& batch, const Frame& frame, Run run, QRgb colour)
{
    const QRect floor = frame.pixelsOf(run.rect());
    const int width = frame.thickness(0.025);
    batch.add(colour, {floor.x(), floor.y(), floor.width(), width});
    for (int x = run.left; x < run.right; ++x)
        batch.add(colour, {frame.pixelOf(x), floor.y(), width, floor.height()});
}

} // namespace

void paintRock(QPainter& painter, const Frame& frame)
{
    RectBatch rock;
    forEachStretchIn(frame, [&](Run stretch, const Tints& tints) {
        rock.add(tints.fill[0], frame.pixelsOf(stretch.rect()));
    });
    rock.paint(painter);
}

void paintFloor(QPainter& painter, const Frame& frame, const Field<RoomHandle>& rooms, bool withGrid)
{
    RectBatch floor;
    RectBatch grid;
    forEachStretchIn(frame, [&](Run stretch, const Tints& tints) {
        const auto roleAt = [&](int x) { return frame.roles[rooms[Cell{x, stretch.y}].slot]; };
        for (Run run{stretch.y, stretch.left, stretch.left}; run.left < stretch.right; run.left = run.right) {
            const RoomRole role = roleAt(run.left);
            while (run.right < stretch.right && roleAt(run.right) == role)
                ++run.right;
            if (role != 0)
                floor.add(tints.fill[role], frame.pixelsOf(run.rect()));
            if (role != 0 && withGrid)
                addGrid(grid, frame, run, tints.grid[role]);
        }
    });
    floor.paint(painter);
    grid.paint(painter);
}

} // namespace undercroft
