#pragma once

#include "core/edit/selection.h"

namespace undercroft {

struct PaintRequest {
    CellSet cells;
    RoomId room; ///< The room to add to. Cells that do not join it become new rooms, as all do without one.
    bool carve = false; ///< Also takes cells from other unpinned rooms.
    Seed seed{};
};

/// Turns rock to floor, and selects the rooms that got it. They become kept. Where thin walls are forbidden,
/// cells beside another room stay rock.
Result<Edited> paintCells(const Layout& layout, const PaintRequest& request);

/// Turns floor to rock. A room that is cut in two becomes two rooms.
Result<Edited> eraseCells(const Layout& layout, const CellSet& cells);

/// What a brush covers on a straight line between two cells. Its cells are joined by sides.
CellSet brushLine(Cell from, Cell to, int size, bool round);

/// The rock that is joined to a cell by sides, without crossing a subregion's border or leaving the window.
CellSet rockAround(const Layout& layout, Cell cell, Rect window);

} // namespace undercroft
