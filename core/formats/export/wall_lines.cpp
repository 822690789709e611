#include "core/formats/export/wall_lines.h"

#include "core/base/progress_steps.h"
#include "core/formats/export/cell_walls.h"

#include <bit>
#include <ranges>

namespace undercroft {
namespace {

constexpr int opposite(int side)
{
    return (side + 2) % 4;
}

/// For each crossing of grid lines, the `sideSteps` along which a wall leaves it.
Field<Sides> wallsAtCrossings(const Layout& layout)
{
    // Going clockwise round a cell, each side begins at one of these corners and heads along the next side's
    // step.
    constexpr std::array<Cell, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const Field<Sides> walls = cellWalls(layout, WallsWanted::All);
    Field<Sides> crossings(Rect{0, 0, layout.size().width + 1, layout.size().height + 1});
    for (const Cell cell : CellSet(layout.bounds())) {
        for (Sides sides = walls[cell]; sides != 0; sides &= sides - 1) {
            const int side = std::countr_zero(sides);
            const int heading = (side + 1) % 4;
            crossings[cell + corners[side]] |= 1 << heading;
            crossings[cell + corners[heading]] |= 1 << opposite(heading);
        }
    }
    return crossings;
}

/// Takes walls off the crossings from one of them on, straight ahead where it can, until none leads further.
void takeLine(Field<Sides>& crossings, Cell at, std::vector<Cell>& line)
{
    line.clear();
    while (crossings[at] != 0) {
        line.push_back(at);
        const int heading = std::countr_zero(crossings[at]);
        while (crossings[at] & 1 << heading) {
            crossings[at] ^= 1 << heading;
            at = at + sideSteps[heading];
            crossings[at] ^= 1 << opposite(heading);
        }
    }
    line.push_back(at);
}

} // namespace

void forEachWallLine(const Layout& layout, const Progress& progress,
                     const std::function<void(std::span<const Cell>)>& visit)
{
    Field<Sides> crossings = wallsAtCrossings(layout);
    std::vector<Cell> line;
    const auto takeLinesFrom = [&](const Progress& part, auto isStart) {
        forEachStep(std::views::iota(0, crossings.bounds().height), part, [&](int y) {
            for (Cell at{0, y}; at.x < crossings.bounds().width; ++at.x) {
                if (crossings[at] != 0 && isStart(crossings[at])) {
                    takeLine(crossings, at, line);
                    visit(line);
                }
            }
        });
    };
    // Lines with loose ends first, so that what remains is closed loops.
    takeLinesFrom(progress.stage(0, 0.8), [](Sides ways) { return std::popcount(ways) % 2 == 1; });
    takeLinesFrom(progress.stage(0.8, 1), [](Sides) { return true; });
}

} // namespace undercroft
