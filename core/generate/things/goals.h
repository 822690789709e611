#pragma once

#include "core/rules/room_graph.h"

namespace undercroft {

/// A start, an exit or a key that is not in the draft, and wants a place.
struct LooseGoal {
    Thing thing;
    RoomId home; ///< If it had a room that stays in its zone: it goes back to that room's zone.
};

/// New keys for the gates that lack them, counting those in the draft and those that are loose. With
/// `forEveryLock`, also for other locks whose key is nowhere.
std::vector<LooseGoal> missingKeys(const Layout& draft, std::span<const LooseGoal> loose, bool forEveryLock);

/// A new start and a new exit, where the draft and the loose goals have none.
std::vector<LooseGoal> missingEnds(const Layout& draft, std::span<const LooseGoal> loose, Seed seed);

/// Adds the goals to the draft, in one subregion or, with null, anywhere: starts in the first subregion,
/// exits far from them in the last, and each key in a part that is open before its lock, off the direct
/// route. The graph must be the draft's. It refuses only if there is no room at all.
Result<> placeGoals(Layout& draft, const RoomGraph& graph, std::vector<LooseGoal> goals,
                    const Subregion* subregion, Seed seed);

} // namespace undercroft
