#pragma once

#include "core/base/progress.h"
#include "core/edit/selection.h"

namespace undercroft {

/// Sets a subregion's recipe, or with none the layout's. The layout embeds the prefabs of `available` that
/// the recipe draws from, and lets go of those that the old recipe alone used.
Result<Edited> setRecipe(const Layout& layout, const std::optional<SubregionId>& subregion,
                         const Recipe& recipe, std::span<const Prefab> available = {});

/// Makes a subregion follow the layout's recipe again.
Result<Edited> clearRecipe(const Layout& layout, const SubregionId& subregion);

/// Generates a subregion, or with none the whole map, with its recipe changed first.
Result<Outcome> generateWith(const Layout& layout, const std::optional<SubregionId>& subregion,
                             const Recipe& recipe, Seed seed, const Progress& progress);

} // namespace undercroft
