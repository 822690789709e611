#pragma once

#include "core/generate/relink.h"

#include <map>
#include <set>

namespace undercroft {

/// The links from some rooms to the rest of the map, taken up while the designer moves those rooms. A
/// generator leaves pinned passages and drawn corridors where they are; a hand edit brings them along.
class LooseLinks {
public:
    /// The passages between two of the rooms must be off the draft already.
    LooseLinks(Layout& draft, std::span<const RoomHandle> rooms);

    /// The unpinned corridors that led to the rooms. Those that branch are still in the draft, less that arm.
    std::set<RoomId> corridors() const;

    /// Makes each link again, and gives a note for those that there is no way to make.
    QStringList restore(Layout& draft, Seed seed) const;

private:
    void restoreCorridor(Layout& draft, const RoomId& id) const;

    std::vector<Tie> m_ties;
    std::map<RoomId, Room> m_corridors; ///< As they were.
};

} // namespace undercroft
