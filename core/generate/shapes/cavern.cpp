#include "core/base/text.h"
#include "core/generate/shapes/growth.h"
#include "core/model/limits.h"

#include <cmath>

namespace undercroft {

namespace {

/// 1 for rock and 0 for floor, around an origin at 0,0.
using RockField = Field<std::uint8_t>;

/// Rock thickens toward the rim, so that the piece at the origin ends by itself.
RockField cavernNoise(int radius, Random& random)
{
    constexpr double rockInside = 0.43;
    constexpr double rockAtRim = 0.62;
    RockField rock(Rect::of({0, 0}).grown(radius + 1), 1);
    for (Cell cell{0, -radius}; cell.y <= radius; ++cell.y) {
        for (cell.x = -radius; cell.x <= radius; ++cell.x) {
            const double out = double(cell.x * cell.x + cell.y * cell.y) / (radius * radius);
            if (out <= 1)
                rock[cell] = random.chance(rockInside + (rockAtRim - rockInside) * out * out);
        }
    }
    rock.fill(CellSet(Rect::of({0, 0}).grown(1)), 0);
    return rock;
}

/// For each cell, how many of the nine around it are rock.
RockField rockCounts(const RockField& rock)
{
    const int width = rock.bounds().width;
    RockField counts(rock.bounds(), 9);
    for (int row = width; row < rock.bounds().size().area() - width; row += width) {
        const std::uint8_t* cells = &rock[row];
        const auto column = [&](int x) { return cells[x - width] + cells[x] + cells[x + width]; };
        int left = column(0);
        int middle = column(1);
        for (int x = 1; x < width - 1; ++x) {
            const int right = column(x + 1);
            counts[row + x] = std::uint8_t(left + middle + right);
            left = std::exchange(middle, right);
        }
    }
    return counts;
}

int growCavern(Growth& growth, Extent extent, Random& random)
{
    constexpr int smoothings = 2;
    constexpr int rockMajority = 5;
    const int radius = std::min(int(std::sqrt(extent.cells) * 0.75) + 2, maxSide);
    RockField rock = cavernNoise(radius, random);
    RockField counts = rockCounts(rock);
    for (int pass = 0; pass < smoothings; ++pass) {
        std::ranges::transform(counts.values(), rock.values().begin(),
                               [](int count) { return count >= rockMajority; });
        counts = rockCounts(rock);
    }

    // The piece at the origin comes first, nearest cells first. If it is too small, the thinnest rock gives
    // way.
    growth.takeCheapest(extent.cells, [&](Cell offset) {
        const int thickness = std::max(0, counts.valueOr(offset, 9) - rockMajority + 1);
        return std::uint32_t(thickness) << 26 | std::uint32_t(offset.x * offset.x + offset.y * offset.y);
    });
    return extent.cells;
}

} // namespace

Shape describeCavern()
{
    return {.name = ShapeName("cavern"),
            .label = Text::tr("Cavern"),
            .usualLow = 90,
            .usualHigh = 180,
            .grow = growCavern};
}

} // namespace undercroft
