#pragma once

#include "core/edit/move.h"
#include "ui/tools/proposal.h"

/// The gestures and edits that several tools and commands share. A gesture refers to its layout, which must
/// outlast it.
namespace undercroft {

/// Makes an edit of what is selected one undo step, in the background if it is heavy.
void editSelection(Document& document, const QString& name,
                   std::function<Result<Edited>(const Layout&, const Selection&)> edit);
void transformSelection(Document& document, const QString& name, Motion motion);
void orientSelection(Document& document, Orientation orientation);

/// Moves the records as far as the pointer goes from a cell. A lone passage slides to the nearest wall.
Drag moveDrag(const Layout& layout, Selection selection, Cell start);

/// A gesture that is one thing as a click and another as a drag, which is only prepared if it comes to that.
Drag onceMoved(Proposal click, std::function<Drag()> prepare);

/// How far from the pointer, in cells, a wall is found.
double wallReach(const Pointer& pointer);

} // namespace undercroft
