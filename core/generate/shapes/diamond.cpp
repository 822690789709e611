#include "core/generate/shapes/shape_rules.h"

namespace undercroft {

int cellsInDiamond(int radius)
{
    return 2 * radius * (radius + 1) + 1;
}

int growDiamond(Growth& growth, Extent extent, Random&)
{
    growth.flood(extent.cells, [&](Cell, int steps) { return extent.radius == 0 || steps <= extent.radius; });
    return extent.cells;
}

} // namespace undercroft
