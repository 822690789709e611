#include "core/base/text.h"
#include "core/generate/shapes/growth.h"

#include <cmath>

namespace undercroft {
namespace {

int cellsInSquare(int radius)
{
    return (2 * radius + 1) * (2 * radius + 1);
}

int growRect(Growth& growth, Extent extent, Random& random)
{
    constexpr double longestAspect = 2;
    const double aspect = 1 + random.unit() * (longestAspect - 1);
    const int narrowest = std::min(3, int(std::sqrt(extent.cells)));
    const int across = std::max(narrowest, int(std::lround(std::sqrt(extent.cells / aspect))));
    const int along = (extent.cells + across / 2) / across;
    const Size size = random.chance(0.5) ? Size{along, across} : Size{across, along};

    const Rect rect{-size.width / 2, -size.height / 2, size.width, size.height};
    growth.flood(size.area(), [&](Cell offset, int) { return rect.contains(offset); });
    return size.area();
}

} // namespace

Shape describeRect()
{
    return {.name = rectShape,
            .label = Text::tr("Rectangular"),
            .usualLow = 24,
            .usualHigh = 90,
            .regular = true,
            .cellsAtRadius = cellsInSquare,
            .grow = growRect};
}

} // namespace undercroft
