#include "core/edit/fixes/fixes.h"
#include "core/edit/thing_edits.h"
#include "core/rules/progression.h"

namespace undercroft {

Result<Edited> addStart(const FixRequest& request)
{
    const Layout& layout = request.layout;
    std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
    if (rooms.empty())
        return refusal(Text::tr("A start needs a room to stand in"));
    const RoomHandle room = std::ranges::min(rooms, {}, [&](RoomHandle each) {
        const Subregion* home = layout.subregionOf(each);
        const bool behindAGate = home && std::ranges::contains(layout.gates(), home->id, &Gate::to);
        return std::pair(behindAGate, layout[each].isCorridor());
    });
    return addThing(layout, {.kind = kinds::start, .at = freeCellIn(layout, room)}, request.seed);
}

Result<Edited> addExit(const FixRequest& request)
{
    const Layout& layout = request.layout;
    const std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());
    if (rooms.empty())
        return refusal(Text::tr("An exit needs a room to stand in"));
    const Distances distances = distancesFromStart(layout, request.progress);
    const RoomHandle room = std::ranges::max(rooms, {}, [&](RoomHandle each) {
        const Cell cell = layout[each].cells.first();
        const int steps = distances.steps.valueOr(cell, 0);
        return std::tuple(steps != Distances::unreached, !layout[each].isCorridor(), steps, cell);
    });
    return addThing(layout, {.kind = kinds::exit, .at = freeCellIn(layout, room)}, request.seed);
}

} // namespace undercroft
