#include "core/edit/delete.h"

#include "core/base/text.h"
#include "core/edit/subregion_edits.h"
#include "core/edit/walls.h"

namespace undercroft {

Result<Edited> deleteSelection(const Layout& layout, const Selection& selection)
{
    const Selection doomed = selection.within(layout);
    if (doomed.empty())
        return refusal(Text::tr("Nothing is selected"));

    Layout draft = layout;
    std::vector<Run> touched;
    const auto touch = [&](const CellSet& cells) {
        touched.insert(touched.end(), cells.runs().begin(), cells.runs().end());
    };
    for (const ThingId& id : doomed.things)
        draft.remove(layout.things().find(id));
    for (const Edge edge : doomed.passages) {
        touch(CellSet(layout[layout.passageAt(edge)].bounds()));
        draft.remove(layout.passageAt(edge));
    }
    std::vector<RoomHandle> rooms;
    for (const RoomId& id : doomed.rooms) {
        rooms.push_back(layout.rooms().find(id));
        touch(layout[rooms.back()].cells);
    }
    removeRooms(draft, rooms);

    QStringList notes = settle(draft, layout, CellSet::fromRuns(std::move(touched))).notes();
    if (!doomed.subregions.empty())
        notes << removeSubregions(draft, doomed.subregions);
    return Edited({std::move(draft), notes}, Selection{});
}

} // namespace undercroft
