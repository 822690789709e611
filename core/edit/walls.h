#pragma once

#include "core/model/upkeep.h"

/// Moving walls by hand: the steps that edits share, which also obey a layout that forbids thin walls.
namespace undercroft {

/// The first of the cells that touches another room where there is no passage.
std::optional<Cell> firstThinWall(const Layout& layout, const CellSet& cells);

/// Whether a passage could be added as it is: between two rooms, on edges that have none.
bool passageFits(const Layout& layout, const Passage& passage);

/// The edges between a cell of `a` and a cell of `b`, which share no cell, in order. It costs the
/// size of `a`.
std::vector<Edge> seamBetween(const CellSet& a, const CellSet& b);

/// Gives a room rock cells that join it. The room becomes kept, and a grown one keeps them when rerolled.
void addCells(Layout& draft, RoomHandle room, const CellSet& cells);

/// Turns cells to rock. Their rooms become kept, and grown ones leave them out when rerolled.
Fallout removeCells(Layout& draft, const CellSet& cells);

/// Ends a hand edit of an area: drops the passages and things that lost their floor and, where thin walls are
/// forbidden, puts rock wherever a passage of `before` has left two rooms touching.
Fallout settle(Layout& draft, const Layout& before, const CellSet& area);

} // namespace undercroft
