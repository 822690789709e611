#pragma once

#include "core/base/progress.h"
#include "core/model/layout.h"

namespace undercroft {

struct PopulateRequest {
    std::optional<SubregionId> subregion; ///< None for the whole map.
    Seed seed{};
};

/// Replaces the unpinned treasure, monsters and traps, as densely as each subregion's recipe says: treasure
/// in dead ends and behind secrets, monsters and traps rising with distance from the start, none in a
/// doorway.
Result<Outcome> populate(const Layout& layout, const PopulateRequest& request, const Progress& progress = {});

} // namespace undercroft
