#pragma once

#include "core/base/cell_set.h"

namespace undercroft {

/// With every cell within a margin of it, diagonally too.
CellSet widened(const CellSet& cells, int margin);
/// Without the cells that are within a margin of its outside, diagonally too.
CellSet narrowed(const CellSet& cells, int margin);

} // namespace undercroft
