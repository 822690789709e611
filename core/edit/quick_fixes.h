#pragma once

#include "core/base/progress.h"
#include "core/edit/selection.h"
#include "core/rules/problem.h"

namespace undercroft {

/// "Move the key", or empty for a problem that has no quick fix.
QString quickFixName(const Problem& problem);

/// Mends a problem that the check found in this layout, or refuses and says why. Walling up and placing keys
/// try several places, and check the level again to choose one that does no harm.
Result<Edited> applyQuickFix(const Layout& layout, const Problem& problem, Seed seed,
                             const Progress& progress = {});

} // namespace undercroft
