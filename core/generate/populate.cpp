#include "core/generate/populate.h"

#include "core/base/progress_steps.h"
#include "core/base/text.h"
#include "core/generate/terms.h"
#include "core/generate/things/stocking.h"

namespace undercroft {

Result<Outcome> populate(const Layout& layout, const PopulateRequest& request, const Progress& progress)
{
    const Result<const Subregion*> subregion = requestedSubregion(layout, request.subregion);
    if (!subregion)
        return failure(subregion);
    Outcome outcome{layout};
    int removed = 0;
    for (const auto& [handle, thing] : layout.things()) {
        const bool isStock =
            thing.kind == kinds::treasure || thing.kind == kinds::monster || thing.kind == kinds::trap;
        if (isStock && !thing.pinned && (!*subregion || subregionOfRoomAt(layout, thing.at) == *subregion)) {
            outcome.layout.remove(handle);
            ++removed;
        }
    }
    return unlessCancelled(progress.stage(0.3, 1), [&](const Progress& own) -> Result<Outcome> {
        const int added = stockRooms(outcome.layout, RoomGraph(layout), *subregion, request.seed, own);
        outcome.notes << filled(Text::tr("Placed %1 and removed %2."),
                                counted(added, Text::tr("%1 thing"), Text::tr("%1 things")), removed);
        return std::move(outcome);
    });
}

} // namespace undercroft
