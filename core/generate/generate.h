#pragma once

#include "core/generate/fill/fill.h"

namespace undercroft {

struct GenerateRequest {
    std::optional<SubregionId> subregion; ///< None for every subregion, or for a map that has none.
    Seed seed{};
    /// Becomes the subregion's recipe; for the whole map, the layout's, which subregions follow unless they
    /// have their own.
    std::optional<Recipe> recipe;
    ScatterWatcher watch;
};

/// Discards what is neither kept nor pinned, rerolls the kept rooms, fills up by the recipe, connects, and
/// adds loops and things. The first note says how many rooms were pinned, rerolled and replaced. The whole
/// map gets its gates, a start and an exit. Work on one subregion leaves every record outside it as it is.
Result<Outcome> generate(const Layout& layout, const GenerateRequest& request, const Progress& progress = {});

} // namespace undercroft
