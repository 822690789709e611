#pragma once

#include "core/base/disjoint_sets.h"
#include "core/generate/terms.h"

namespace undercroft {

/// Which rooms of a draft are joined, kept up to date while links are added.
class RoomGroups {
public:
    /// Joined through the passages that pass the test; without one, through all.
    explicit RoomGroups(const Layout& layout, const PassageTest& joins = {});
    /// Joined through everything but locks, secrets and one-way passages. A link within a zone gets around
    /// nothing.
    static RoomGroups zonesOf(const Layout& layout);

    /// Names a room's group. The number depends on handles: compare it, and never order by it.
    int of(RoomHandle room) { return m_sets.find(m_members[room.slot]); }
    bool together(RoomHandle a, RoomHandle b) { return of(a) == of(b); }
    void join(RoomHandle a, RoomHandle b);
    /// Takes in corridors that were dug from a room.
    void adopt(std::span<const RoomHandle> corridors, RoomHandle room);

    /// Groups with different labels are kept apart. 0 is no label, and a join passes a label on.
    void setLabel(RoomHandle room, int label) { m_labels[of(room)] = label; }
    int labelOf(RoomHandle room) { return m_labels[of(room)]; }
    bool mayJoin(RoomHandle a, RoomHandle b);

    /// The rooms by group, the smallest group first. Otherwise the order is that of `rooms`.
    std::vector<std::vector<RoomHandle>> sorted(std::span<const RoomHandle> rooms);
    /// The first room of the smallest group.
    RoomHandle loneliest(std::span<const RoomHandle> rooms) { return sorted(rooms).front().front(); }
    bool allTogether(std::span<const RoomHandle> rooms);

private:
    DisjointSets m_sets;
    std::vector<int> m_members; ///< For each slot, its own number or that of the room that adopted it.
    std::vector<int> m_labels;
};

/// The rooms that passages join to one room, and that room. The cost follows them and not the map.
std::set<RoomHandle> groupOf(const Layout& layout, RoomHandle room);

} // namespace undercroft
