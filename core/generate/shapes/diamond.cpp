#include "core/base/text.h"
#include "core/generate/shapes/growth.h"

namespace undercroft {
namespace {

int cellsInDiamond(int radius)
{
    return 2 * radius * (radius + 1) + 1;
}

int growDiamond(Growth& growth, Extent extent, Random&)
{
    growth.flood(extent.cells, [&](Cell, int steps) { return extent.radius == 0 || steps <= extent.radius; });
    return extent.cells;
}

} // namespace

Shape describeDiamond()
{
    return {.name = diamondShape,
            .label = Text::tr("Diamond"),
            .usualLow = 25,
            .usualHigh = 61,
            .usualStep = 36,
            .regular = true,
            .cellsAtRadius = cellsInDiamond,
            .grow = growDiamond};
}

} // namespace undercroft
