#include "core/base/text.h"
#include "core/generate/shapes/growth.h"
#include "core/generate/shapes/vector.h"

#include <cmath>

namespace undercroft {

namespace {

/// A value that wanders between -1 and 1, through a random knot at each whole number.
class Wander {
public:
    explicit Wander(Random& random)
    {
        for (double& knot : m_knots)
            knot = 2 * random.unit() - 1;
    }

    double at(double position) const
    {
        const double before = std::floor(position);
        const auto knot = [&](int next) { return m_knots[unsigned(int(before) + next) % m_knots.size()]; };
        return knot(0) + (knot(1) - knot(0)) * (position - before);
    }

private:
    std::array<double, 8> m_knots{};
};

// Cells join in the order of a stretched distance from the origin, along a line that sways, swells and
// narrows.
int growLong(Growth& growth, Extent extent, Random& random)
{
    constexpr double roughness = 1.2;
    constexpr double costSteps = 64;
    constexpr double highestCost = 4e9;
    const Vector axis = randomDirection(random);
    const double stretch = 5 + random.unit();
    const double scale = std::sqrt(extent.cells);
    const Wander sway(random);
    const Wander swell(random);

    growth.takeCheapest(extent.cells, [&](Cell offset) {
        const double along = offset.x * axis.x + offset.y * axis.y;
        const double drift = (sway.at(along / (0.7 * scale)) - sway.at(0)) * 0.2 * scale;
        const double across =
            (offset.x * axis.y - offset.y * axis.x - drift) * (1 + 0.45 * swell.at(along / (0.4 * scale)));
        const double distance = Vector{along / stretch, across}.length() + roughness * random.unit();
        return std::uint32_t(std::min(distance * costSteps, highestCost));
    });
    return extent.cells;
}

} // namespace

Shape describeLong()
{
    return {.name = ShapeName("long"),
            .label = Text::tr("Long cave"),
            .usualLow = 60,
            .usualHigh = 100,
            .grow = growLong};
}

} // namespace undercroft
