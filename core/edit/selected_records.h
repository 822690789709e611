#pragma once

#include "core/edit/selection.h"

namespace undercroft {

/// The selected records of one kind. Everything selected must be in the layout.
template <typename Record>
std::vector<const Record*> selectedRecords(const Layout& layout, const Selection& selection)
{
    std::vector<const Record*> records;
    const auto gather = [&](const auto& keys, auto lookUp) {
        std::ranges::transform(keys, std::back_inserter(records), lookUp);
    };
    if constexpr (std::is_same_v<Record, Subregion>)
        gather(selection.subregions, [&](const SubregionId& id) { return layout.subregions().find(id); });
    else if constexpr (std::is_same_v<Record, Room>)
        gather(selection.rooms, [&](const RoomId& id) { return layout.rooms().get(id); });
    else if constexpr (std::is_same_v<Record, Passage>)
        gather(selection.passages, [&](Edge edge) { return &layout[layout.passageAt(edge)]; });
    else
        gather(selection.things, [&](const ThingId& id) { return layout.things().get(id); });
    return records;
}

} // namespace undercroft
