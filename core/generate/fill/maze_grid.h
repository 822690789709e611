#pragma once

#include "core/generate/fill/site.h"

namespace undercroft {

/// The junctions of a maze, on a lattice over a site's free cells, and the ways between them.
class MazeGrid {
public:
    static constexpr int none = -1;
    /// Positions in `sideSteps`.
    static constexpr int east = 1;
    static constexpr int south = 2;

    /// Junctions are `width` cells square and `pitch` apart.
    MazeGrid(const Site& site, int width, int pitch);

    int count() const { return int(m_junctions.size()); }
    bool exists(int junction) const { return m_junctions[junction].exists; }
    Rect cellsOf(int junction) const;
    /// The junction that holds a cell, or whose way east or south does; else none.
    int junctionAt(Cell cell) const;
    /// Where its way toward one of `sideSteps` leads, or none.
    int wayFrom(int junction, int side) const;
    /// Which connected maze it is part of, named by a junction.
    int mazeOf(int junction) const { return m_junctions[junction].maze; }

    /// Carves a maze without loops through each group of junctions. `wiggle` is the chance to turn freely.
    void carve(const Site& site, double wiggle, Random& random);
    /// Pruning spares this cell of the maze.
    void addDoor(Cell cell);
    /// Fills in a share of the dead ends, each back to its last fork, and every maze without a door.
    void prune(double share, Random& random);

private:
    struct Junction {
        int maze = none;
        std::uint8_t ways = 0; ///< A bit for each of `sideSteps`.
        bool exists = false;
        bool hasDoor = false;
    };

    int neighbourOf(int junction, int side) const;
    void toggleWay(int junction, int side);
    void carveFrom(int start, const Site& site, double wiggle, Random& random);
    bool isDeadEnd(int junction) const;

    Cell m_corner;
    int m_width;
    int m_pitch;
    Size m_size;
    std::vector<Junction> m_junctions;
};

} // namespace undercroft
