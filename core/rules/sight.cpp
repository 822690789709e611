#include "core/rules/sight.h"

#include "core/rules/step.h"

namespace undercroft {

Sight sightOf(const Layout& level, const std::set<RoomHandle>& shown, Cell cell)
{
    const auto isShown = [&](Cell other) {
        const RoomHandle room = level.roomAt(other);
        return room && shown.contains(room);
    };
    if (isShown(cell))
        return Sight::Clear;
    const bool isRock = !level.roomAt(cell);
    for (const Cell side : sideSteps) {
        const Cell corner = side + Cell{-side.y, side.x};
        if (isRock && (isShown(cell + side) || isShown(cell + corner)))
            return Sight::Clear;
        if (!isRock && isShown(cell + side) && stepBetween(level, cell + side, cell).passage)
            return Sight::Glimpsed;
    }
    return Sight::Hidden;
}

} // namespace undercroft
