#include "core/generate/things/spots.h"

#include "core/generate/shapes/margins.h"

namespace undercroft {
namespace {

bool isVacant(const Layout& layout, Cell cell)
{
    return layout.passagesIn(Rect::of(cell)).empty() && layout.thingsIn(Rect::of(cell)).empty();
}

} // namespace

std::optional<Cell> freeSpot(const Layout& layout, RoomHandle room, Random& random)
{
    const CellSet& cells = layout[room].cells;
    const int size = cells.size();
    Cell cell;
    for (int tries = 0; tries < 8; ++tries) {
        cell = cells.at(random.below(size));
        const auto isInside = [&](Cell step) { return layout.roomAt(cell + step) == room; };
        if (std::ranges::all_of(sideSteps, isInside) && isVacant(layout, cell))
            return cell;
    }
    cell = spotNear(layout, room, cell);
    return isVacant(layout, cell) ? std::optional(cell) : std::nullopt;
}

Cell spotNear(const Layout& layout, RoomHandle room, Cell wanted)
{
    const CellSet& cells = layout[room].cells;
    for (CellSet left : {narrowed(cells, 1), cells}) {
        while (!left.empty()) {
            const Cell cell = left.nearestTo(wanted);
            if (isVacant(layout, cell))
                return cell;
            left = left - CellSet(Rect::of(cell));
        }
    }
    return cells.nearestTo(wanted);
}

} // namespace undercroft
