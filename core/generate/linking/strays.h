#pragma once

#include "core/generate/linking/room_groups.h"

namespace undercroft {

/// Removes the new rooms that no corridor could reach: in each piece of a subregion, or with null of the map,
/// the groups that have no room of `before`, unless that is all of them, when the largest stays. The draft
/// must be `before` with more added. Returns how many went, corridors aside.
int removeStrays(Layout& draft, RoomGroups& groups, const Layout& before, const Subregion* subregion);

} // namespace undercroft
