#include "core/generate/fill/room_mix.h"

#include "core/generate/shapes/prefab.h"

#include <cmath>

namespace undercroft {

namespace {

int sideFor(const Shape& shape, int cells)
{
    int radius = std::max(1, int(std::sqrt(cells) / 2) - 1);
    while (shape.cellsAtRadius(radius) < cells)
        ++radius;
    return 2 * radius + 1;
}

} // namespace

RoomPlan RoomPlan::resized(double area) const
{
    if (!shape)
        return *this;
    const Extent extent = shape->extentNear(area);
    return {shape, extent.asParams(), seed, extent.cells, sideFor(*shape, extent.cells)};
}

RoomPlan RoomPlan::narrowedTo(int width) const
{
    if (!shape || !shape->regular || side <= width)
        return *this;
    return resized(shape->cellsAtRadius(std::max(1, (width - 1) / 2)));
}

RoomMix::RoomMix(const Recipe& recipe, std::span<const Prefab> prefabs) : m_scale(recipe.roomSize)
{
    double total = 0;
    const auto offer = [&](RoomPlan plan, double weight, double cells) {
        total += weight;
        m_meanCells += weight * cells;
        m_choices.push_back({std::move(plan), total});
    };
    for (const auto& [name, weight] : recipe.shapes.asKeyValueRange()) {
        if (const Shape* shape = findShape(ShapeName::fromText(name)); weight > 0)
            offer({.shape = shape}, weight, shape->usualCells() * m_scale);
    }
    for (const auto& [name, weight] : recipe.prefabs.asKeyValueRange()) {
        if (weight <= 0)
            continue;
        const CellSet footprint = *footprintOf(prefabs, name);
        const int side = std::max(footprint.bounds().width, footprint.bounds().height);
        offer({.params = {.prefab = name}, .cells = footprint.size(), .side = side}, weight,
              footprint.size());
    }
    m_meanCells /= total;
}

RoomPlan RoomMix::draw(Random& random) const
{
    const double roll = random.unit() * m_choices.back().weightUpToHere;
    RoomPlan plan = std::ranges::lower_bound(m_choices, roll, {}, &Choice::weightUpToHere)->plan;
    plan.seed = random.seed();
    if (plan.shape) {
        plan.cells = plan.shape->extentFor({}, m_scale, plan.seed).cells;
        plan.side = sideFor(*plan.shape, plan.cells);
    }
    return plan;
}

} // namespace undercroft
