#pragma once

#include "core/generate/shapes/shape.h"

namespace undercroft {

/// Some cells in one piece, with each piece of `required` and the shortest stub to it through free cells of
/// the window. Nothing if one cannot be reached.
std::optional<CellSet> withStubs(const CellSet& cells, const CellSet& required, Rect window,
                                 const FreeTest& isFree);

} // namespace undercroft
