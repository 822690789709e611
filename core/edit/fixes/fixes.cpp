#include "core/edit/fixes/fixes.h"

namespace undercroft {

Cell freeCellIn(const Layout& layout, RoomHandle room)
{
    std::vector<Cell> used;
    for (const ThingHandle thing : layout.thingsIn(layout[room].cells))
        used.push_back(layout[thing].at);
    const CellSet free = layout[room].cells - CellSet::fromCells(used);
    const Cell middle = layout[room].cells.middle();
    return free.empty() ? middle : free.nearestTo(middle);
}

} // namespace undercroft
