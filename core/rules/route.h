#pragma once

#include "core/rules/room_graph.h"
#include "core/rules/walk.h"

namespace undercroft {

/// A walk, cell by cell.
struct Route {
    struct Crossing {
        PassageHandle passage;
        int step = 0; ///< The place in `cells` of the cell before it.
    };

    std::vector<Cell> cells;
    std::vector<int> stopSteps;      ///< For each stop, the place of its `at` in `cells`.
    std::vector<Crossing> crossings; ///< Each time that it goes from one room to another.
};

/// Fills in the steps between the stops of a walk that the check found on this layout.
Route traceWalk(const RoomGraph& graph, const Walk& walk);

} // namespace undercroft
