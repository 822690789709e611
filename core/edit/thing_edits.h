#pragma once

#include "core/edit/key_names.h"
#include "core/edit/selection.h"

namespace undercroft {

/// Adds a pinned thing with a new id, and selects it. A level has one start, so placing another moves it.
Result<Edited> addThing(const Layout& layout, Thing thing, Seed seed);

/// Gives a key without a name a suggested one, and takes the key fields from any other kind. Refuses a thing
/// without a kind, or off the floor.
Result<> completeThing(const Layout& layout, Thing& thing, KeySuggestions& suggestions);

/// The built-in kinds, and then those that the designer has named in this layout, sorted.
std::vector<ThingKind> thingKindsIn(const Layout& layout);

} // namespace undercroft
