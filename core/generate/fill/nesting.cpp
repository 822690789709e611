#include "core/generate/fill/nesting.h"

#include "core/generate/shapes/margins.h"
#include "core/generate/shapes/shape.h"

namespace undercroft {

std::optional<Room> nestInside(Room& host, bool thinWalls)
{
    constexpr int ringWidth = 2;
    constexpr int smallestInner = 9;
    const int wall = thinWalls ? 0 : 1;
    const CellSet core = narrowed(host.cells, ringWidth + wall);

    Random random(*host.seed, "nest");
    const bool echoesHost = random.chance(0.4) && (host.shape == rectShape || host.shape == roundShape);
    const Shape& shape = *findShape(echoesHost ? host.shape : diamondShape);
    const Seed seed = random.seed();

    int radius = 1;
    while (shape.cellsAtRadius(radius + 1) * 4 <= host.cells.size())
        ++radius;
    for (; radius > 0 && shape.cellsAtRadius(radius) >= smallestInner; --radius) {
        const RoomParams params{.radius = radius};
        Grown inner = *growShape({shape.name, *host.origin, params, seed},
                                 [&](Cell cell) { return core.contains(cell); });
        CellSet ring = host.cells - widened(inner.cells, wall);
        if (inner.cells.size() < inner.asked || !ring.isOnePiece())
            continue;
        host.cells = std::move(ring);
        return Room{.shape = shape.name,
                    .origin = host.origin,
                    .seed = seed,
                    .params = params,
                    .cells = std::move(inner.cells),
                    .carvedFrom = host.id};
    }
    return {};
}

} // namespace undercroft
