#pragma once

#include "core/generate/linking/room_groups.h"
#include "core/generate/routing/linker.h"

#include <set>

namespace undercroft {

/// The rooms of one subregion, or of the whole map, while they are linked: who is whose neighbour, and the
/// linker that digs between them. Told to stop, its work just ends early, so run it in `unlessCancelled`.
class District {
public:
    /// The rooms in a subregion, dug between only there. Null is the whole map, dug anywhere.
    District(Layout& draft, const Subregion* subregion, Seed seed);

    const Subregion* subregion() const { return m_subregion; }
    Linker& linker() { return m_linker; }
    /// In map order, and then the corridors dug since.
    const std::vector<RoomHandle>& rooms() const { return m_rooms; }
    /// The pairs among the rooms that were there at first, the nearest first. Found when first asked for.
    const std::vector<Neighbours>& neighbours(const Progress& progress = {});

    /// Joins its rooms' groups as far as their labels allow. False if several groups are left.
    bool join(RoomGroups& groups, const Progress& progress);

private:
    Layout& m_draft;
    const Subregion* m_subregion;
    Seed m_seed;
    Linker m_linker;
    std::vector<RoomHandle> m_present; ///< The first rooms, with the straddlers.
    std::set<RoomHandle> m_straddlers;
    std::vector<RoomHandle> m_rooms;
    std::optional<std::vector<Neighbours>> m_neighbours;
};

/// Joins the groups of some rooms as far as their labels allow, with one link for each join, and adds the new
/// corridors to `rooms`. The pairs, which must be among the rooms, are tried in order; a group that is left
/// over then searches as far as the linker's ground goes. False if several groups are left.
bool joinGroups(Linker& linker, RoomGroups& groups, std::vector<RoomHandle>& rooms,
                std::span<const Neighbours> pairs, const Progress& progress);

/// The refusal for a room that no corridor can reach, within a subregion or, with null, anywhere.
Failure cutOff(const Layout& layout, RoomHandle handle, const Subregion* subregion);

} // namespace undercroft
