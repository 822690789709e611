#pragma once

#include "core/generate/linking/room_groups.h"
#include "core/rules/gate_locks.h"

namespace undercroft {

/// A gate's locks on a border, less those that belong to a gate with the same key further up the chain.
std::vector<PassageHandle> borderLocksOf(const Layout& layout, const GateLocks& locks, const Gate& gate);

/// Which gate each room lies behind. A ward is a gated subregion with all that can be reached from it without
/// passing a gate's lock; linking two rooms of one ward gets around no gate.
class Wards {
public:
    explicit Wards(const Layout& layout);

    /// The gated subregion that a room belongs with; null for one that is behind no gate.
    const Subregion* of(RoomHandle room);
    /// Refuses the first gate whose `to` can be reached without its lock.
    Result<> refuseBypass();

private:
    const Layout& m_layout;
    GateLocks m_locks;
    RoomGroups m_parts; ///< Labelled with the position of their subregion, plus one.
};

} // namespace undercroft
