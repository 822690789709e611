#include "core/edit/assists.h"

#include "core/base/text.h"
#include "core/edit/selected_records.h"
#include "core/generate/connect.h"
#include "core/generate/generate.h"
#include "core/generate/populate.h"
#include "core/generate/reroll.h"

namespace undercroft {
namespace {

/// Runs `step(layout, item, progress)` for each item, each on the result of the one before.
template <typename Items, typename Step>
Result<Outcome> inTurn(Outcome outcome, const Items& items, const Progress& progress, Step step)
{
    double done = 0;
    for (const auto& item : items) {
        const double from = done++ / double(items.size());
        if (!progress.advanceTo(from))
            return cancellation();
        Result<Outcome> next = step(outcome.layout, item, progress.stage(from, done / double(items.size())));
        if (!next)
            return next;
        outcome.layout = std::move(next->layout);
        // The message by the canvas has room for a few sentences only.
        if (outcome.notes.size() < 3)
            outcome.notes += next->notes;
    }
    return outcome;
}

} // namespace

Result<Edited> placeAndSelect(const Layout& layout, const PlaceRequest& request, bool connect)
{
    Result<Outcome> placed = placeRoom(layout, request);
    if (!placed)
        return failure(placed);
    const RoomId id = placed->layout[placed->layout.roomAt(request.at)].id;
    if (connect && !layout.rooms().empty()) {
        if (Result<Outcome> linked = connectRoom(placed->layout, id, request.seed))
            placed = Outcome{std::move(linked->layout), placed->notes + linked->notes};
        else
            placed->notes << linked.error().message;
    }
    return Edited(std::move(*placed), Selection{.rooms = {id}});
}

Result<Outcome> rerollRooms(const Layout& layout, const Selection& selection, const RerollChange& change,
                            const Progress& progress)
{
    std::vector<RoomId> rooms;
    std::ranges::copy_if(selection.rooms, std::back_inserter(rooms), [&](const RoomId& id) {
        const Room* room = layout.rooms().get(id);
        return room && !room->pinned && (room->isGrown() || (change.shape && !room->isCorridor()));
    });
    // With none left, the first room's own refusal says why.
    if (rooms.empty() && !selection.rooms.empty())
        rooms.push_back(*selection.rooms.begin());

    return inTurn({layout}, rooms, progress, [&](const Layout& draft, const RoomId& id, const Progress&) {
        const Room* room = draft.rooms().get(id);
        Seed seed = change.seed.value_or(room ? room->seed.value_or(Seed{}) : Seed{});
        if (change.seed && rooms.size() > 1)
            seed = Random(seed, "reroll", id.utf8()).seed();
        return rerollRoom(draft, {id, change.shape, change.params, seed});
    });
}

Result<Outcome> rollAgain(const Layout& layout, const Selection& selection, Seed seed,
                          const Progress& progress)
{
    if (selection.subregions.empty() && selection.rooms.empty())
        return refusal(Text::tr("Select a room or a subregion to roll again."));
    Selection apart;
    for (const RoomHandle room : selectedHandles<Room>(layout, selection)) {
        if (const Subregion* home = layout.subregionOf(room);
            !home || !selection.subregions.contains(home->id))
            apart.rooms.insert(layout[room].id);
    }
    const double split = selection.subregions.empty() ? 1 : 0.1;
    return rerollRooms(layout, apart, {.seed = seed}, progress.stage(0, split))
        .and_then([&](Outcome rerolled) {
            return inTurn(std::move(rerolled), selection.subregions, progress.stage(split, 1),
                          [&](const Layout& draft, const SubregionId& id, const Progress& stage) {
                              return generate(draft, {.subregion = id, .seed = seed}, stage);
                          });
        });
}

Result<Outcome> connectSelection(const Layout& layout, const Selection& selection, Seed seed,
                                 const Progress& progress)
{
    Result<Outcome> connected =
        selection.subregions.empty()
            ? connectRooms(layout, {.seed = seed}, progress)
            : inTurn({layout}, selection.subregions, progress,
                     [&](const Layout& draft, const SubregionId& id, const Progress& stage) {
                         return connectRooms(draft, {id, seed}, stage);
                     });
    if (connected && connected->notes.isEmpty() && connected->layout == layout)
        connected->notes << Text::tr("Already connected.");
    return connected;
}

Result<Outcome> populateSelection(const Layout& layout, const Selection& selection, Seed seed,
                                  const Progress& progress)
{
    if (selection.subregions.empty())
        return populate(layout, {.seed = seed}, progress);
    return inTurn({layout}, selection.subregions, progress,
                  [&](const Layout& draft, const SubregionId& id, const Progress& stage) {
                      return populate(draft, {id, seed}, stage);
                  });
}

} // namespace undercroft
