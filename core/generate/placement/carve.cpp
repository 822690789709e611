#include "core/generate/placement/carve.h"

#include "core/base/text.h"
#include "core/generate/placement/bite.h"
#include "core/generate/shapes/margins.h"
#include "core/generate/terms.h"
#include "core/model/upkeep.h"

namespace undercroft {

namespace {

constexpr int carveAttempts = 64;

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
        for (const CellSet& more : bite.spared)
            spared = spared | more;
        if (!bite.spared.empty())
            continue;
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
