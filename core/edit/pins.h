#pragma once

#include "core/edit/selection.h"

namespace undercroft {

/// Pins or unpins the selected rooms, passages and things, and those in the selected subregions.
Result<Edited> setPinned(const Layout& layout, const Selection& selection, bool pinned);

/// Whether `setPinned` has something to work on and all of it is pinned.
bool allPinned(const Layout& layout, const Selection& selection);

} // namespace undercroft
