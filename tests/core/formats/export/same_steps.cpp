#include "tests/core/formats/export/same_steps.h"

#include "core/base/text.h"
#include "core/rules/step.h"

namespace undercroft {
namespace {

struct FoundStep {
    bool blocked = false;
    const ReadLevel::Door* door = nullptr;
};

FoundStep walkBetween(const ReadLevel& level, Cell from, Cell to)
{
    const Rect tiles = Rect::spanning(from, to);
    const QRectF path =
        QRectF(tiles.x, tiles.y, tiles.width, tiles.height).adjusted(0.49, 0.49, -0.49, -0.49);
    FoundStep step;
    for (const Cell tile : CellSet(tiles)) {
        for (auto [solid, end] = level.solids.equal_range(tile); solid != end; ++solid)
            step.blocked = step.blocked || solid->second.intersects(path);
    }
    for (const ReadLevel::Door& door : level.doors) {
        if (door.area.adjusted(0.1, 0.1, -0.1, -0.1).contains(path.center()))
            step.door = &door;
    }
    return step;
}

QString disagreementAt(const Layout& layout, const ReadLevel& level, const FoundStep& found, Cell from,
                       int side)
{
    const Step step = stepBetween(layout, from, from + sideSteps[side]);
    if (found.blocked != (step.kind == Step::Kind::Wall))
        return found.blocked ? "is blocked" : "goes through a wall";
    const QString kind = step.passage ? passageKindNames[int(layout[step.passage].kind)].data() : "open";
    if (kind != (found.door ? found.door->kind : "open"))
        return "does not cross a passage that is " + kind;
    const bool wrongWay =
        found.door && !found.door->oneWayToward.isEmpty() && found.door->oneWayToward != compass[side];
    if (level.knowsDirections && wrongWay != (step.kind == Step::Kind::WrongWay))
        return "has the wrong direction";
    return {};
}

} // namespace

QString firstDisagreement(const Layout& layout, const ReadLevel& level, bool thick)
{
    const auto tileOf = [thick](Cell cell) { return thick ? Cell{2 * cell.x + 1, 2 * cell.y + 1} : cell; };
    for (const Cell cell : CellSet(layout.bounds())) {
        if (bool(layout.roomAt(cell)) != level.floor.contains(tileOf(cell)))
            return "The floor differs at " + toText(cell);
        for (int side = 0; side < 4 && layout.roomAt(cell); ++side) {
            const FoundStep found = walkBetween(level, tileOf(cell), tileOf(cell + sideSteps[side]));
            if (const QString fault = disagreementAt(layout, level, found, cell, side); !fault.isEmpty())
                return "The step " + compass[side] + " from " + toText(cell) + ' ' + fault;
        }
    }
    return {};
}

} // namespace undercroft
