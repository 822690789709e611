#pragma once

#include "core/base/progress.h"
#include "core/edit/selection.h"

namespace undercroft {

/// Pushes the selected rooms, and those in the selected subregions, until `gap` cells of rock lie between
/// each and every other room, or as many as there is space for. They stay in their subregions, carry their
/// things, become kept, and are linked again to all that they led to. Nested rooms move as one, and so do
/// rooms that a pinned passage joins. Pinned rooms and the rest of the map push and do not move.
Result<Edited> separateRooms(const Layout& layout, const Selection& selection, int gap, Seed seed,
                             const Progress& progress = {});

} // namespace undercroft
