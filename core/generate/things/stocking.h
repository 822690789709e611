#pragma once

#include "core/base/progress.h"
#include "core/rules/room_graph.h"

namespace undercroft {

/// Makes secrets of the plain passages into a share of the dead ends that hold nothing and are not kept. A
/// null subregion is the whole map; the graph must have the draft's rooms and passages.
void hideDeadEnds(Layout& draft, const RoomGraph& graph, const Subregion* subregion, Seed seed);

/// Adds treasure, monsters and traps, and returns how many. The graph must have the draft's rooms and
/// passages, though their kinds may have changed. It ends early if told to stop.
int stockRooms(Layout& draft, const RoomGraph& graph, const Subregion* subregion, Seed seed,
               const Progress& progress);

} // namespace undercroft
