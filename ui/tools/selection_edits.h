#pragma once

#include "core/edit/selection.h"

#include <functional>

/// Edits of what is selected, for tools, commands and the inspector. Each is one undo step, made in the
/// background if it is heavy.
namespace undercroft {

class Document;

/// The same for every move, so that rerouted corridors do not flicker during a drag.
inline constexpr Seed reroutingSeed{1};

void editSelection(Document& document, const QString& name,
                   std::function<Result<Edited>(const Layout&, const Selection&)> edit);
void nudgeSelection(Document& document, Cell by);
void orientSelection(Document& document, Orientation orientation);

} // namespace undercroft
