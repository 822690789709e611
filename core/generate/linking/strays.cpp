#include "core/generate/linking/strays.h"

#include <ranges>
#include <set>

namespace undercroft {

int removeStrays(Layout& draft, RoomGroups& groups, const Layout& before, const Subregion* subregion)
{
    std::set<int> lasting;
    for (const auto& [handle, room] : before.rooms())
        lasting.insert(groups.of(handle));
    const auto lasts = [&](const std::vector<RoomHandle>& group) {
        return lasting.contains(groups.of(group.front()));
    };

    int removed = 0;
    for (const CellSet& piece : cellsOf(draft, subregion).pieces()) {
        std::vector<RoomHandle> rooms = draft.roomsIn(piece);
        std::erase_if(rooms,
                      [&](RoomHandle room) { return subregion && draft.subregionOf(room) != subregion; });
        std::vector<std::vector<RoomHandle>> strays = groups.sorted(rooms);
        if (std::erase_if(strays, lasts) == 0 && !strays.empty())
            strays.pop_back();
        for (const RoomHandle room : strays | std::views::join) {
            removed += draft[room].isCorridor() ? 0 : 1;
            for (const PassageHandle passage : draft.passagesIn(draft[room].cells))
                draft.remove(passage);
            draft.remove(room);
        }
    }
    return removed;
}

} // namespace undercroft
