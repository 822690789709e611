#include "core/generate/shapes/shape.h"

#include "core/base/text.h"
#include "core/base/validate_parameters.h"
#include "core/generate/shapes/growth.h"
#include "core/generate/shapes/prefab.h"

#include <cmath>

namespace undercroft {

namespace {

Result<Grown> growPrefab(const GrowRequest& request, const FreeTest& isFree)
{
    const Result<CellSet> upright = footprintOf(request.prefabs, request.params.prefab);
    if (!upright)
        return failure(upright);
    if (!isFree(request.origin))
        return Grown{{}, upright->size()};

    const int way = Random(request.seed, "shape").below(8);
    const Rect bounds = upright->bounds();
    const int reach = std::max({-bounds.x, -bounds.y, bounds.right(), bounds.bottom()});
    const CellSet footprint = upright->oriented({way >= 4, way % 4}, Rect::of({0, 0}).grown(reach));
    Growth growth(request.origin, isFree);
    growth.flood(footprint.size(), [&](Cell offset, int) { return footprint.contains(offset); });
    return Grown{growth.cells(), footprint.size()};
}

} // namespace

int cellsInDisc(int radius)
{
    int cells = 0;
    for (int y = -radius; y <= radius; ++y)
        cells += 2 * int(std::sqrt(radius * radius + radius - y * y)) + 1;
    return cells;
}

Extent Shape::extentFor(const RoomParams& params, double scale, Seed seed) const
{
    if (params.radius > 0)
        return {cellsAtRadius(params.radius), params.radius};
    if (params.cells > 0)
        return {params.cells};
    const int usual =
        usualLow + usualStep * Random(seed, "size").between(0, (usualHigh - usualLow) / usualStep);
    return extentNear(scale * (measure == Measure::Radius ? cellsAtRadius(usual) : usual));
}

Extent Shape::extentNear(double cells) const
{
    if (const bool growsInRings = measure == Measure::Radius || usualStep > 1; !growsInRings)
        return {std::max(1, int(std::lround(cells)))};
    // No shape is larger than its square, so the search can start there.
    int radius = std::max(1, int(std::sqrt(cells) / 2) - 1);
    while (cellsAtRadius(radius) + cellsAtRadius(radius + 1) < 2 * cells)
        ++radius;
    return {cellsAtRadius(radius), measure == Measure::Radius ? radius : 0};
}

int Shape::usualCells() const
{
    int total = 0;
    int count = 0;
    for (int usual = usualLow; usual <= usualHigh; usual += usualStep, ++count)
        total += measure == Measure::Radius ? cellsAtRadius(usual) : usual;
    return total / std::max(1, count);
}

const Shape* findShape(const ShapeName& name)
{
    const auto shape = std::ranges::find(shapeTable(), name, &Shape::name);
    return shape == shapeTable().end() ? nullptr : &*shape;
}

Failure unknownShape(const ShapeName& name)
{
    QStringList names;
    for (const Shape& shape : shapeTable())
        names << shape.name.text();
    return badInput(filled(Text::tr("There is no shape \"%1\"; the shapes are %2"), name, names.join(", ")));
}

Result<Grown> growShape(const GrowRequest& request, const FreeTest& isFree)
{
    if (const Result<> valid = validateParameters(request.params); !valid)
        return failure(valid);
    if (request.shape == prefabShape)
        return growPrefab(request, isFree);
    const Shape* shape = findShape(request.shape);
    if (!shape)
        return unknownShape(request.shape);

    const Extent extent = shape->extentFor(request.params, request.scale, request.seed);
    if (!isFree(request.origin))
        return Grown{{}, extent.cells};
    Growth growth(request.origin, isFree);
    Random random(request.seed, "shape");
    const int asked = shape->grow(growth, extent, random);
    return Grown{growth.cells(), asked};
}

} // namespace undercroft
