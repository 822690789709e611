#pragma once

#include "core/generate/generate.h"
#include "core/generate/placement/clearing.h"
#include "core/generate/terms.h"

namespace undercroft {

/// What sets one roll apart from another of the same request.
struct Approach {
    int luck = 0;              ///< 0 is the request's seed, and each other number a seed of its own.
    bool restoresZones = true; ///< So that pinned locks guard what they guarded.
    PassageTest needsWayBack;  ///< Asked of one-way passages.
    ScatterWatcher watch;
};

/// One try at filling a clearing: it rerolls the kept rooms, fills, links and furnishes, and does not judge
/// the result.
Result<Outcome> rollClearing(const Clearing& clearing, const GenerateRequest& request,
                             const Approach& approach, const Progress& progress);

} // namespace undercroft
