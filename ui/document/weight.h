#pragma once

#include "core/edit/selection.h"

/// What is too much work for the interface thread.
namespace undercroft {

/// Whether looking up each of its records is.
bool isNumerous(const Selection& selection);
/// Whether editing them is: they are many, or large. They must be in the layout.
bool isHeavy(const Layout& layout, const Selection& selection);
/// Whether editing this many cells is.
bool isHeavy(qint64 cells);
/// Whether looking at all of its rooms is.
bool isCrowded(const Layout& layout);

} // namespace undercroft
