#include "core/edit/pins.h"

#include "core/base/text.h"
#include "core/edit/selected_records.h"

namespace undercroft {
namespace {

/// Whether `test(handle)` holds for each room, passage and thing that the pin command works on.
template <typename Test>
bool holdsForEachPinnable(const Layout& layout, const Selection& selection, Test test)
{
    const auto holdsForEach = [&](const Records& records) {
        return std::ranges::all_of(records.rooms, test) && std::ranges::all_of(records.passages, test) &&
               std::ranges::all_of(records.things, test);
    };
    const Records selected = Records::inAnyOrder(layout, selection);
    return holdsForEach(selected) &&
           std::ranges::all_of(selected.subregions, [&](const Subregion* subregion) {
               return holdsForEach(Records::in(layout, *subregion));
           });
}

} // namespace

Result<Edited> setPinned(const Layout& layout, const Selection& selection, bool pinned)
{
    Layout draft = layout;
    bool any = false;
    holdsForEachPinnable(layout, selection, [&](auto handle) {
        any = true;
        if (draft[handle].pinned != pinned)
            draft.change(handle, [&](auto& record) { record.pinned = pinned; });
        return true;
    });
    if (!any)
        return refusal(Text::tr("Select a room, a passage or a thing to pin"));
    return Edited({std::move(draft)});
}

bool allPinned(const Layout& layout, const Selection& selection)
{
    bool any = false;
    const auto isPinned = [&](auto handle) {
        any = true;
        return layout[handle].pinned;
    };
    return holdsForEachPinnable(layout, selection, isPinned) && any;
}

} // namespace undercroft
