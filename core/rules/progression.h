#pragma once

#include "core/base/progress.h"
#include "core/rules/room_graph.h"

/// How a level opens up from its start: what the overlays show. What needs a start is empty without one.
namespace undercroft {

/// The rooms that some legal walk enters, in map order.
std::vector<RoomHandle> reachableRooms(const Layout& layout, const Progress& progress = {});

struct Distances {
    static constexpr int unreached = -1;

    Field<int> steps;
    int farthest = 0;
};

/// The fewest steps from the start to each cell, once every lock that can be opened is open.
Distances distancesFromStart(const Layout& layout, const Progress& progress = {});

/// The reachable rooms of one subregion, or of none, that need the same keys.
struct KeyArea {
    std::vector<KeyName> keys; ///< Those that no walk there can do without, in the order they are found.
    std::vector<RoomHandle> rooms;
    Cell middle; ///< Of its largest room.
};

std::vector<KeyArea> keyAreas(const Layout& layout, const Progress& progress = {});

} // namespace undercroft
