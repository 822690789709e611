#pragma once

#include "core/rules/route.h"

namespace undercroft {

/// A level in numbers.
struct Figures {
    int rooms = 0; ///< Corridors aside.
    int corridors = 0;
    int floorCells = 0;
    int passages = 0;
    int locks = 0;
    int secrets = 0;
    int loops = 0;        ///< How many links between rooms could go with no room cut off.
    int deadEnds = 0;     ///< Rooms and corridors that lead to just one other.
    int routeLength = 0;  ///< The steps of the solution; 0 without one.
    int backtracking = 0; ///< Those of them in a room that the route had already left.

    bool operator==(const Figures&) const = default;
};

Figures figuresOf(const RoomGraph& graph, const Route& solution);

} // namespace undercroft
