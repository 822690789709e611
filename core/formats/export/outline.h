#pragma once

#include "core/base/cell_set.h"

namespace undercroft {

/// The corners of a closed line along the grid, each named as the cell whose top left corner it is.
using Outline = std::vector<Cell>;

/// A clockwise line round each piece and an anticlockwise one round each hole, in reading order.
std::vector<Outline> outlinesOf(const CellSet& cells);
/// One line for each piece, for formats whose polygons have no holes. It reaches each hole along a slit of no
/// width, so it encloses exactly the cells.
std::vector<Outline> polygonsOf(const CellSet& cells);

} // namespace undercroft
