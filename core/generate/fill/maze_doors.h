#pragma once

#include "core/generate/fill/maze_grid.h"

namespace undercroft {

/// A straight cut through rock, from a room to a junction or to another room.
struct MazeSpur {
    Rect mouth;     ///< Its first cells, in a line along the room's wall.
    Cell heading;   ///< The step away from the room.
    int length = 0; ///< 0 between nested rooms, which touch.
    int junction = MazeGrid::none;

    /// The cells that it opens on to.
    Rect end() const { return mouth.translated(heading * length); }
    Rect cells() const { return mouth | mouth.translated(heading * (length - 1)); }
};

/// Just enough spurs to join the maze's pieces and the site's new rooms, with no loop.
std::vector<MazeSpur> openRoomsIntoMaze(Site& site, const MazeGrid& grid, int pitch);

} // namespace undercroft
