#pragma once

#include "core/edit/selection.h"

namespace undercroft {

/// Removes what is selected, pinned or not, with the passages and things that lose their floor and the gates
/// that lose a subregion; the notes count those. A subregion goes without the rooms in it.
Result<Edited> deleteSelection(const Layout& layout, const Selection& selection);

} // namespace undercroft
