#include "core/generate/shapes/shape_rules.h"

namespace undercroft {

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

} // namespace undercroft
