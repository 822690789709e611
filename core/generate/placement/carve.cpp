#include "core/generate/placement/carve.h"

#include "core/base/text.h"
#include "core/generate/shapes/margins.h"
#include "core/generate/terms.h"
#include "core/model/upkeep.h"

#include <ranges>

namespace undercroft {

namespace {

/// A piece this small that is cut off a room is not worth a way to it.
constexpr int largestCrumb = 8;
constexpr int carveAttempts = 64;

/// Whether a floor cell has to stay in its room.
bool isAnchored(const Layout& layout, Cell cell)
{
    const auto holdsIt = [&](ThingHandle thing) {
        return layout[thing].pinned && (isGoal(layout[thing]) || !layout.settings().thinWalls);
    };
    return layout[layout.roomAt(cell)].pinned || layout.hasPassageOn(cell) ||
           std::ranges::any_of(layout.thingsIn(Rect::of(cell)), holdsIt);
}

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

/// What taking some cells would do to the rooms beneath.
struct Bite {
    CellSet crumbs; ///< Cut off, and not worth keeping.
    CellSet spared; ///< Cells that must be left alone for every room to stay whole.
};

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
        for (const CellSet& piece : pieces | std::views::drop(1)) {
            if (piece.size() <= largestCrumb && !anchors(piece)) {
                bite.crumbs = bite.crumbs | piece;
                continue;
            }
            // A way that is spared already joins every piece that it runs through.
            if (piece.intersects(bite.spared))
                continue;
            const CellSet way = wayBetween(piece, pieces.front(), cells - heart, origin);
            // Without its heart the room cannot grow at all, whatever else is spared.
            if (way.empty())
                return {.spared = heart};
            bite.spared = bite.spared | way;
        }
        const auto needsFloor = [&](ThingHandle thing) { return isGoal(layout[thing]); };
        if (pieces.empty() && std::ranges::any_of(layout.thingsIn(cells), needsFloor))
            bite.spared = bite.spared | CellSet(Rect::of(cells.first()));
    }
    return bite;
}

void takeBite(Layout& draft, const CellSet& room, const CellSet& taken, QStringList& notes)
{
    for (const ThingHandle handle : draft.thingsIn(taken)) {
        const Cell at = draft[handle].at;
        if (room.contains(at) && !isGoal(draft[handle]))
            continue;
        const CellSet rest = draft[draft.roomAt(at)].cells - taken;
        draft.change(handle, [&](Thing& thing) { thing.at = (rest.empty() ? room : rest).nearestTo(at); });
    }
    const int roomsBefore = draft.rooms().size();
    clearCells(draft, taken);
    if (const int swallowed = roomsBefore - draft.rooms().size(); swallowed > 0)
        notes << counted(swallowed, Text::tr("Carved away %1 whole room."),
                         Text::tr("Carved away %1 whole rooms."));
}

} // namespace

Result<Grown> carveShape(Layout& draft, const GrowRequest& request, const FreeTest& isAllowed,
                         QStringList& notes)
{
    const int wall = draft.settings().thinWalls ? 0 : 1;
    CellSet spared;
    const auto mustStay = [&](Cell cell) {
        return draft.roomAt(cell) && (spared.contains(cell) || isAnchored(draft, cell));
    };
    const FreeTest isFree = [&](Cell cell) {
        return isAllowed(cell) && std::ranges::none_of(CellSet(Rect::of(cell).grown(wall)), mustStay);
    };

    for (int attempt = 0; attempt < carveAttempts; ++attempt) {
        Result<Grown> grown = growShape(request, isFree);
        if (!grown || grown->cells.empty())
            return grown;
        const CellSet taken = widened(grown->cells, wall) & CellSet(draft.bounds());
        const Bite bite = assessBite(draft, taken, request.origin, wall);
        if (!bite.spared.empty()) {
            spared = spared | bite.spared;
            continue;
        }
        for (const CellSet& crumb : bite.crumbs.pieces()) {
            if (wall == 0 && std::ranges::all_of(crumb, isAllowed))
                grown->cells = grown->cells | crumb;
        }
        takeBite(draft, grown->cells, taken | bite.crumbs, notes);
        return grown;
    }
    return refusal(filled(Text::tr("Carving at %1 would cut a room in two"), request.origin), request.origin);
}

} // namespace undercroft
