#include "core/generate/loops.h"

#include "core/base/text.h"
#include "core/generate/linking/loop_building.h"
#include "core/generate/never_worse.h"
#include "core/generate/terms.h"

namespace undercroft {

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

    Layout draft = layout;
    RoomGroups groups(draft);
    LoopBuilder loops(draft, groups);
    const std::vector<const Subregion*> areas = areasOf(layout, *only);
    int added = 0;
    for (std::size_t done = 0; done < areas.size(); ++done) {
        if (!progress.advanceTo(double(done) / double(areas.size())))
            return cancellation();
        District district(draft, areas[done], Random(request.seed, "loops").seed());
        added +=
            loops.addTo(district, request.share, request.reach.value_or(layout.recipeOf(areas[done]).reach));
    }
    return unlessWorse(layout, {std::move(draft),
                                {counted(added, Text::tr("Added %1 link."), Text::tr("Added %1 links."))}});
}

} // namespace undercroft
