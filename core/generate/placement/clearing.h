#pragma once

#include "core/generate/linking/gate_building.h"
#include "core/generate/things/goals.h"

namespace undercroft {

/// A layout with all that is neither kept nor pinned taken out of one subregion, or out of the whole map.
struct Clearing {
    /// A room that stays and matters to how the level is played: it holds a pinned goal, or stands at a
    /// barrier or a border. Those of one zone were joined within their subregion, past no barrier that stays.
    struct Anchor {
        RoomId room;
        int zone = 0; ///< From 1.
    };

    /// A null subregion is the whole map.
    Clearing(const Layout& before, const Subregion* subregion);

    Layout layout;
    std::vector<RoomHandle> rerolled; ///< The rooms that stay and are to grow again, in map order.
    std::vector<Anchor> anchors;
    std::vector<LooseGoal> goals;
    std::vector<FormerLock> formerLocks;
    int pinnedRooms = 0;
    int discardedRooms = 0; ///< Corridors aside.
};

} // namespace undercroft
