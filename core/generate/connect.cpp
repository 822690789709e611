#include "core/generate/connect.h"

#include "core/base/progress_steps.h"
#include "core/base/text.h"
#include "core/generate/linking/gate_building.h"
#include "core/generate/linking/wards.h"
#include "core/generate/never_worse.h"
#include "core/generate/terms.h"
#include "core/generate/things/goals.h"

#include <ranges>

namespace undercroft {
namespace {

Result<> connectSubregion(Layout& draft, const Subregion* subregion, Seed seed, const Progress& progress)
{
    RoomGroups groups(draft);
    District district(draft, subregion, seed);
    if (!district.join(groups, progress))
        return cutOff(draft, groups.loneliest(district.rooms()), subregion);
    return {};
}

Result<> connectMap(Layout& draft, Seed seed, const Progress& progress)
{
    RoomGroups groups(draft);
    const SubregionList& subregions = draft.subregions();
    const double ownShare = subregions.empty() ? 0 : 0.6;
    for (const Subregion& subregion : subregions) {
        const Progress part =
            partOf(progress.stage(0, ownShare), subregions.positionOf(subregion), subregions.size());
        if (!part.advanceTo(0))
            return cancellation();
        // What cannot be joined within its own area is left for the last step.
        District(draft, &subregion, seed).join(groups, part);
    }
    if (!progress.advanceTo(ownShare))
        return cancellation();
    const Result<bool> whole = linkSubregions(draft, groups, seed, {}, progress.stage(ownShare, 1));
    if (!whole)
        return failure(whole);
    if (!*whole)
        return cutOff(draft, groups.loneliest(draft.roomsIn(draft.bounds())), nullptr);
    std::vector<LooseGoal> keys = missingKeys(draft, {}, false);
    return keys.empty() ? Result<>() : placeGoals(draft, RoomGraph(draft), std::move(keys), nullptr, seed);
}

QString summaryOf(const Layout& before, const Layout& after)
{
    const int passages = after.passages().size() - before.passages().size();
    const int corridors = after.rooms().size() - before.rooms().size();
    if (passages == 0)
        return Text::tr("The rooms are connected already.");
    return filled(Text::tr("Added %1 and %2."),
                  counted(passages, Text::tr("%1 passage"), Text::tr("%1 passages")),
                  counted(corridors, Text::tr("%1 corridor"), Text::tr("%1 corridors")));
}

Result<Outcome> connected(const Layout& layout, const Subregion* subregion, Seed seed,
                          const Progress& progress)
{
    Layout draft = layout;
    const Progress linking = progress.stage(0, 0.9);
    const Result<> linked =
        subregion ? connectSubregion(draft, subregion, seed, linking) : connectMap(draft, seed, linking);
    if (!linked)
        return failure(linked);
    QStringList notes{summaryOf(layout, draft)};
    if (const int keys = draft.things().size() - layout.things().size(); keys > 0)
        notes << counted(keys, Text::tr("Added %1 missing key."), Text::tr("Added %1 missing keys."));
    return unlessWorse(layout, {std::move(draft), notes}, progress.stage(0.9, 1));
}

} // namespace

Result<Outcome> connectRooms(const Layout& layout, const ConnectRequest& request, const Progress& progress)
{
    const Result<const Subregion*> subregion = requestedSubregion(layout, request.subregion);
    if (!subregion)
        return failure(subregion);
    return unlessCancelled(
        progress, [&](const Progress& own) { return connected(layout, *subregion, request.seed, own); });
}

Result<Outcome> connectRoom(const Layout& layout, const RoomId& room, Seed seed)
{
    const Result<RoomHandle> handle = requestedRoom(layout, room);
    if (!handle)
        return failure(handle);
    const std::set<RoomHandle> members = groupOf(layout, *handle);
    const std::vector<RoomHandle> group = layout.inMapOrder(std::ranges::to<std::vector>(members));
    const Cell cell = layout[*handle].cells.first();
    if (std::ssize(group) == layout.rooms().size())
        return refusal(
            filled(Text::tr("%1 at %2 is joined to every room already"), layout[*handle].title(), cell),
            cell);

    // Within its own subregion if it can, and otherwise without passing from one side of a gate to the other.
    const Subregion* home = layout.subregionOf(*handle);
    std::optional<Wards> wards;
    if (!layout.gates().empty())
        wards.emplace(layout);
    const Subregion* ward = wards ? wards->of(*handle) : nullptr;
    const std::set<const Subregion*> gated = gatedSubregions(layout);
    const Ground sameSide = [&](const Subregion* other) { return other == ward || !gated.contains(other); };
    for (const bool staysHome : {true, false}) {
        Layout draft = layout;
        Linker linker(draft, staysHome ? within(home) : sameSide, layout.recipeOf(home),
                      Random(seed, "connect", room.utf8()));
        const auto isTarget = [&](RoomHandle other) {
            return !members.contains(other) && (!ward || wards->of(other) == ward) &&
                   (!staysHome || layout.subregionOf(other) == home);
        };
        if (const Path path = linker.route({.sources = group, .isTarget = isTarget}, Squeeze::Breach);
            !path.empty()) {
            linker.build(path);
            return unlessWorse(layout, {draft, {summaryOf(layout, draft)}});
        }
    }
    return cutOff(layout, *handle, nullptr);
}

} // namespace undercroft
