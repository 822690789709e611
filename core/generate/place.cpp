#include "core/generate/place.h"

#include "core/base/text.h"
#include "core/generate/placement/carve.h"
#include "core/generate/placement/fit.h"

namespace undercroft {

namespace {

bool touchesFloor(const Layout& layout, Cell cell)
{
    return std::ranges::any_of(sideSteps, [&](Cell step) { return bool(layout.roomAt(cell + step)); });
}

Failure originNotFree(const Layout& layout, const PlaceRequest& request)
{
    const Room* room = layout.rooms().get(layout.roomAt(request.at));
    QString pattern = Text::tr("%1 is beside a room, and this layout has no thin walls");
    if (room && room->pinned)
        pattern = Text::tr("%1 is in %2, which is pinned");
    else if (room && !request.carve)
        pattern = Text::tr("%1 is in %2; carve to place a room inside another");
    else if (room)
        pattern = Text::tr("%2 cannot give up %1: a passage, a pin or its only way through is there");
    return refusal(room ? filled(pattern, request.at, room->title()) : filled(pattern, request.at),
                   request.at);
}

/// The room at the origin, if it is still there and may be traded with.
RoomId hostOf(const Layout& before, const Layout& after, Cell origin)
{
    const Room* host = before.rooms().get(before.roomAt(origin));
    return host && !host->isCorridor() && after.rooms().find(host->id) ? host->id : RoomId{};
}

} // namespace

Result<Outcome> placeRoom(const Layout& layout, const PlaceRequest& request)
{
    if (!layout.bounds().contains(request.at))
        return refusal(filled(Text::tr("%1 is off the %2 map"), request.at, layout.size()));
    if (layout.rooms().find(request.id))
        return refusal(filled(Text::tr("There is a room with the id \"%1\" already"), request.id),
                       request.at);

    const Subregion* subregion = layout.subregions().at(request.at);
    const FreeTest isAllowed = [&](Cell cell) {
        return subregion ? layout.subregions().at(cell) == subregion : layout.bounds().contains(cell);
    };
    const FreeTest isFree = [&](Cell cell) {
        return isAllowed(cell) && !layout.roomAt(cell) &&
               (layout.settings().thinWalls || !touchesFloor(layout, cell));
    };
    const GrowRequest growing{.shape = request.shape,
                              .origin = request.at,
                              .params = request.params,
                              .seed = request.seed,
                              .prefabs = layout.settings().prefabs};
    Outcome outcome{layout};
    Result<Grown> grown = request.carve ? carveShape(outcome.layout, growing, isAllowed, outcome.notes)
                                        : growShape(growing, isFree);
    if (!grown)
        return failure(grown);

    const Fit fit{grown->cells.size(), grown->asked};
    if (fit.grown == 0)
        return originNotFree(layout, request);
    if (fit.isTooSmall())
        return fit.noSpace(request.shape, subregion, request.at);
    outcome.notes << fit.notes();

    // The cell is part of the stream, so that two branches that place with one seed get different ids.
    Random ids(request.seed, "place", std::to_string(request.at.x) + ',' + std::to_string(request.at.y));
    outcome.layout.add(Room{.id = request.id.empty() ? layout.rooms().unusedId(ids) : request.id,
                            .shape = request.shape,
                            .origin = request.at,
                            .seed = request.seed,
                            .params = request.params,
                            .cells = std::move(grown->cells),
                            .carvedFrom = hostOf(layout, outcome.layout, request.at),
                            .kept = true});
    return outcome;
}

} // namespace undercroft
