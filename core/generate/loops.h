#pragma once

#include "core/base/progress.h"
#include "core/model/layout.h"

namespace undercroft {

struct LoopsRequest {
    std::optional<SubregionId> subregion; ///< None for the whole map.
    double share = 0;                     ///< 0 to 1.
    std::optional<int> reach;             ///< None follows each subregion's recipe.
    Seed seed{};
};

/// Links a share of the neighbouring rooms that have no link: only within one subregion, and only where no
/// lock, secret or one-way passage is got around. It only adds.
Result<Outcome> addLoops(const Layout& layout, const LoopsRequest& request, const Progress& progress = {});

} // namespace undercroft
