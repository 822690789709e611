#include "core/base/text.h"
#include "core/generate/shapes/growth.h"

namespace undercroft {
namespace {

// The newest cell takes a random free neighbour; when it has none, a random older cell goes on.
int growJagged(Growth& growth, Extent extent, Random& random)
{
    std::vector<Cell> trail{growth.origin()};
    while (growth.size() < extent.cells && !trail.empty()) {
        if (const unsigned sides = growth.freeSides(trail.back()); sides != 0) {
            const int roll = random.below(Growth::sideRolls);
            trail.push_back(growth.takeBeside(trail.back(), sides, roll));
            continue;
        }
        trail.pop_back();
        if (!trail.empty())
            std::swap(trail.back(), trail[random.below(int(trail.size()))]);
    }
    return extent.cells;
}

} // namespace

Shape describeJagged()
{
    return {.name = ShapeName("jagged"),
            .label = Text::tr("Jagged cave"),
            .usualLow = 60,
            .usualHigh = 100,
            .grow = growJagged};
}

} // namespace undercroft
