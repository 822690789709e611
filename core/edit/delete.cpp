#include "core/edit/delete.h"

#include "core/base/text.h"
#include "core/edit/selected_records.h"
#include "core/edit/subregion_edits.h"
#include "core/edit/walls.h"
#include "core/model/floor.h"

namespace undercroft {

Result<Edited> deleteSelection(const Layout& layout, const Selection& selection)
{
    const Records doomed = Records::of(layout, selection);
    if (doomed.empty())
        return refusal(Text::tr("Nothing is selected"));

    Layout draft = layout;
    for (const ThingHandle thing : doomed.things)
        draft.remove(thing);
    for (const PassageHandle passage : doomed.passages)
        draft.remove(passage);
    removeRooms(draft, doomed.rooms);

    QStringList notes =
        settle(draft, layout, floorOf(layout, doomed.rooms) | cellsBeside(layout, doomed.passages)).notes();
    if (!doomed.subregions.empty())
        notes << removeSubregions(draft, selection.subregions);
    return Edited({std::move(draft), notes}, Selection{});
}

} // namespace undercroft
