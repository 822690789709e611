#pragma once

#include "core/generate/linking/room_groups.h"
#include "core/generate/routing/neighbours.h"

namespace undercroft {

/// Builds the link between two neighbours and joins their groups. False if there is no space for it.
using PairLinker = std::function<bool(const Neighbours&)>;

/// Joins the groups that share a label by *trails*: short chains of neighbours, through rooms that have no
/// label yet. Were those rooms first given to whichever label is nearest, one label would often come to lie
/// across the way of another. The pairs must be among the rooms. Groups that no trail can join are left.
/// `rooms` is read before the first link, so `link` may add to it.
void layTrails(const Layout& draft, RoomGroups& groups, std::span<const RoomHandle> rooms,
               std::span<const Neighbours> pairs, const PairLinker& link, const Progress& progress);

} // namespace undercroft
