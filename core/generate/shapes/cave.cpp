#include "core/base/text.h"
#include "core/generate/shapes/growth.h"

namespace undercroft {
namespace {

// A random cell that still has a free neighbour takes a random one of them.
int growCave(Growth& growth, Extent extent, Random& random)
{
    std::vector<Cell> rim;
    rim.reserve(std::min(extent.cells, 256));
    rim.push_back(growth.origin());
    while (growth.size() < extent.cells && !rim.empty()) {
        const int roll = random.below(int(rim.size()) * Growth::sideRolls);
        Cell& cell = rim[roll / Growth::sideRolls];
        const unsigned sides = growth.freeSides(cell);
        if (sides == 0) {
            cell = rim.back();
            rim.pop_back();
            continue;
        }
        const Cell taken = growth.takeBeside(cell, sides, roll % Growth::sideRolls);
        if (const bool wasItsLast = (sides & (sides - 1)) == 0; wasItsLast)
            cell = taken;
        else
            rim.push_back(taken);
    }
    return extent.cells;
}

} // namespace

Shape describeCave()
{
    return {.name = caveShape, .label = Text::tr("Cave"), .usualLow = 60, .usualHigh = 100, .grow = growCave};
}

} // namespace undercroft
