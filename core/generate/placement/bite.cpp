#include "core/generate/placement/bite.h"

#include "core/generate/terms.h"

#include <ranges>

namespace undercroft {
namespace {

/// A piece this small that is cut off a room is not worth a way to it.
constexpr int largestCrumb = 8;

/// A short way through `ground` from one set to another, which `ground` must join.
CellSet wayBetween(const CellSet& from, const CellSet& to, const CellSet& ground, Cell avoided)
{
    std::vector<CellSet> rings{from};
    while (!rings.back().empty() && !rings.back().intersects(to)) {
        // A ring touches no earlier one but the last, so each step costs a ring and not all of the ground.
        CellSet beyond = (rings.back().withNeighbours() & ground) - rings.back();
        rings.push_back(rings.size() > 1 ? beyond - rings[rings.size() - 2] : std::move(beyond));
    }
    std::vector<Cell> way;
    CellSet next = to;
    for (auto ring = rings.rbegin(); ring != rings.rend() && !ring->empty(); ++ring) {
        const CellSet choices = *ring & next;
        way.push_back(
            *std::ranges::max_element(choices, {}, [&](Cell cell) { return stepsBetween(cell, avoided); }));
        next = CellSet(Rect::of(way.back())).withNeighbours();
    }
    return CellSet::fromCells(way);
}

} // namespace

bool isAnchored(const Layout& layout, Cell cell)
{
    const auto holdsIt = [&](ThingHandle thing) {
        return layout[thing].pinned && (isGoal(layout[thing]) || !layout.settings().thinWalls);
    };
    return layout[layout.roomAt(cell)].pinned || layout.hasPassageOn(cell) ||
           std::ranges::any_of(layout.thingsIn(Rect::of(cell)), holdsIt);
}

Bite assessBite(const Layout& layout, const CellSet& taken, Cell origin, int wall)
{
    const auto anchors = [&](const CellSet& piece) {
        return std::ranges::any_of(piece, [&](Cell cell) { return isAnchored(layout, cell); });
    };
    const CellSet heart(Rect::of(origin).grown(wall));
    Bite bite;
    for (const RoomHandle handle : layout.roomsIn(taken)) {
        const CellSet& cells = layout[handle].cells;
        std::vector<CellSet> pieces = (cells - taken).pieces();
        std::ranges::stable_sort(pieces, std::greater{}, &CellSet::size);
        CellSet ways;
        for (const CellSet& piece : pieces | std::views::drop(1)) {
            if (piece.size() <= largestCrumb && !anchors(piece)) {
                bite.crumbs = bite.crumbs | piece;
                continue;
            }
            // A way that is spared already joins every piece that it runs through.
            if (piece.intersects(ways))
                continue;
            const CellSet way = wayBetween(piece, pieces.front(), cells - heart, origin);
            bite.spared.push_back(way.empty() ? heart : way);
            // Without its heart the room cannot grow at all, whatever else is spared.
            if (way.empty())
                return bite;
            ways = ways | way;
        }
        const auto needsFloor = [&](ThingHandle thing) { return isGoal(layout[thing]); };
        if (pieces.empty() && std::ranges::any_of(layout.thingsIn(cells), needsFloor))
            bite.spared.emplace_back(Rect::of(cells.first()));
    }
    return bite;
}

} // namespace undercroft
