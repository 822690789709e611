#include "core/generate/shapes/direction.h"
#include "core/generate/shapes/shape_rules.h"

#include <cmath>

namespace undercroft {

// Cells join in the order of a stretched, slightly bent distance from the origin, roughened by noise.
int growLong(Growth& growth, Extent extent, Random& random)
{
    constexpr double roughness = 1.1;
    constexpr double costSteps = 64;
    constexpr double highestCost = 4e9;
    const Vector axis = randomDirection(random);
    const double stretch = 3.5 + random.unit();
    const double bend = (random.unit() - 0.5) * 0.4 / std::sqrt(extent.cells);

    growth.takeCheapest(extent.cells, [&](Cell offset) {
        const double along = offset.x * axis.x + offset.y * axis.y;
        const double across = offset.x * axis.y - offset.y * axis.x - bend * along * along;
        const double distance = Vector{along / stretch, across}.length() + roughness * random.unit();
        return std::uint32_t(std::min(distance * costSteps, highestCost));
    });
    return extent.cells;
}

} // namespace undercroft
