#pragma once

#include "core/rules/room_graph.h"

namespace undercroft {

/// The room graph boiled down to what a walk must decide. A zone is a set of rooms that all reach one another
/// without keys, and a room with an exit is always a zone by itself. Doors are the locks, and the other
/// passages between zones. A map of thousands of rooms and one lock has a handful of each.
struct ZoneGraph {
    enum class Secrets { Passable, Walled };

    struct Need {
        int name = 0; ///< Key names are numbered, and only those that a lock needs.
        int entries = 0;
    };

    struct Door {
        int link = 0;
        int from = 0;
        int to = 0;
        bool oneWay = false;
        std::vector<Need> needs;

        bool isLock() const { return !needs.empty(); }
        int beyond(int zone) const { return zone == from ? to : from; }
    };

    struct Key {
        ThingHandle thing;
        int zone = 0;
        int name = 0;
        bool singleUse = false;
        bool unique = false; ///< No other key has its name.
    };

    /// The layout must have a start, and the room graph must outlive this one.
    ZoneGraph(const RoomGraph& graph, Secrets secretPassages);

    int zoneAt(Cell cell) const { return zoneOf[rooms.nodeAt(cell)]; }

    const RoomGraph& rooms;
    Secrets secrets;
    int zoneCount = 0;
    std::vector<int> zoneOf; ///< For each room.
    std::vector<bool> hasExit;
    Cell start;
    std::vector<Door> doors; ///< In map order.
    Buckets<int> doorsFrom;
    std::vector<KeyName> names;
    std::vector<Key> keys; ///< Those of one zone, name and kind are next to one another.
    Buckets<int> keysIn;
};

} // namespace undercroft
