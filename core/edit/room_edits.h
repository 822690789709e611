#pragma once

#include "core/edit/selection.h"

namespace undercroft {

struct DigRequest {
    Cell from;
    Cell to;
    int width = 1;
    bool doors = false; ///< Where it meets a room; otherwise those passages are open.
    Seed seed{};
};

/// Digs a corridor as `routeCorridor` does, and selects it. Its passages are pinned, as if placed by hand, so
/// that no generator cuts it off.
Result<Edited> digCorridor(const Layout& layout, const DigRequest& request);

/// Cuts a room along the straight wall through an edge inside it, and leaves an open passage on that edge.
/// Where thin walls are forbidden the wall is a line of rock. The larger part keeps the room's id and name.
Result<Edited> splitRoom(const Layout& layout, Edge edge);

/// Makes one drawn room of each group of selected rooms that touch, without the passages between them. It has
/// the id and name of the largest, and the properties of all. Where thin walls are forbidden, a wall of one
/// cell between two of the rooms is dug out.
Result<Edited> mergeRooms(const Layout& layout, const Selection& selection);

} // namespace undercroft
