#include "ui/render/layers/tints.h"

namespace undercroft {

TintedRows::TintedRows(const Frame& frame, double selectionShare)
    : m_frame(frame), m_selectionShare(selectionShare)
{
}

const Tints& TintedRows::tintsAt(int position)
{
    const auto [entry, isNew] = m_known.try_emplace(position);
    Tints& tints = entry->second;
    if (!isNew)
        return tints;

    const MapStyle& style = m_frame.style;
    const Subregion* subregion = position == noSubregion ? nullptr : &m_frame.layout.subregions()[position];
    const auto set = [&](RoomRole role, const QColor& colour) {
        tints.fill[role] = colour.rgb();
        tints.grid[role] = mixed(colour, style.ink, style.forPrint ? 0.25 : 0.11).rgb();
    };
    set(0, style.rockIn(subregion));
    for (const auto& [role, colour] :
         {std::pair(floorRole, style.floorIn(subregion)), {corridorRole, style.corridorIn(subregion)}}) {
        set(role, colour);
        set(role | selectedRole, mixed(colour, style.selection, m_selectionShare));
    }
    return tints;
}

} // namespace undercroft
