#include "core/generate/shapes/shape_rules.h"

#include <cmath>

namespace undercroft {

int cellsInDisc(int radius)
{
    int cells = 0;
    for (int y = -radius; y <= radius; ++y)
        cells += 2 * int(std::sqrt(radius * radius + radius - y * y)) + 1;
    return cells;
}

int growRound(Growth& growth, Extent extent, Random&)
{
    const auto squaredDistance = [](Cell offset) { return offset.x * offset.x + offset.y * offset.y; };
    if (extent.radius == 0) {
        growth.takeCheapest(extent.cells, squaredDistance);
    } else {
        const int limit = extent.radius * extent.radius + extent.radius;
        growth.flood(extent.cells, [&](Cell offset, int) { return squaredDistance(offset) <= limit; });
    }
    return extent.cells;
}

} // namespace undercroft
