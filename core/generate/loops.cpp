#include "core/generate/loops.h"

#include "core/base/progress_steps.h"
#include "core/base/text.h"
#include "core/generate/linking/loop_building.h"
#include "core/generate/never_worse.h"
#include "core/generate/terms.h"

namespace undercroft {
namespace {

Result<Outcome> withLoops(const Layout& layout, const std::vector<const Subregion*>& areas,
                          const LoopsRequest& request, const Progress& progress)
{
    Layout draft = layout;
    RoomGroups groups(draft);
    LoopBuilder loops(draft, groups);
    int added = 0;
    for (std::size_t done = 0; const Subregion* area : areas) {
        const Progress part = partOf(progress.stage(0, 0.9), done++, areas.size());
        if (!part.advanceTo(0))
            return cancellation();
        District district(draft, area, Random(request.seed, "loops").seed());
        added +=
            loops.addTo(district, request.share, request.reach.value_or(layout.recipeOf(area).reach), part);
    }
    const QString note = counted(added, Text::tr("Added %1 link."), Text::tr("Added %1 links."));
    return unlessWorse(layout, {std::move(draft), {note}}, progress.stage(0.9, 1));
}

} // namespace

Result<Outcome> addLoops(const Layout& layout, const LoopsRequest& request, const Progress& progress)
{
    const Result<> valid = findParameter<Recipe>("loops")->spec.validate(request.share).and_then([&] {
        return findParameter<Recipe>("reach")->spec.validate(request.reach.value_or(0));
    });
    if (!valid)
        return failure(valid);
    const Result<const Subregion*> only = requestedSubregion(layout, request.subregion);
    if (!only)
        return failure(only);

    return unlessCancelled(progress, [&](const Progress& own) {
        return withLoops(layout, areasOf(layout, *only), request, own);
    });
}

} // namespace undercroft
