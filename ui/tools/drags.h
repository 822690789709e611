#pragma once

#include "ui/tools/proposal.h"

/// The gestures that several tools share. A gesture refers to its layout, which must
/// outlast it.
namespace undercroft {

/// Moves the records as far as the pointer goes from a cell. A lone passage slides to the nearest wall.
Drag moveDrag(const Layout& layout, Selection selection, Cell start);

/// A gesture that is one thing as a click and another as a drag, which is only prepared if it comes to that.
Drag onceMoved(Proposal click, std::function<Drag()> prepare);

/// How far from the pointer, in cells, a wall is found.
double wallReach(const Pointer& pointer);

} // namespace undercroft
