#include "core/base/text.h"
#include "core/generate/shapes/growth.h"

namespace undercroft {
namespace {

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

} // namespace

Shape describeRound()
{
    return {.name = roundShape,
            .label = Text::tr("Round"),
            .measure = Shape::Measure::Radius,
            .usualLow = 4,
            .usualHigh = 7,
            .regular = true,
            .grow = growRound};
}

} // namespace undercroft
