#include "ui/document/weight.h"

namespace undercroft {
namespace {

constexpr int fewRecords = 150;

bool opensOnALongCorridor(const Layout& layout, const Room& room)
{
    const auto isLong = [&](Cell side) {
        const Room& other = layout[layout.roomAt(side)];
        return other.isCorridor() &&
               isHeavyToRelink(other.cells.bounds().width + other.cells.bounds().height);
    };
    return std::ranges::any_of(layout.passagesIn(room.cells), [&](PassageHandle passage) {
        return isLong(layout[passage].from) || isLong(layout[passage].to);
    });
}

} // namespace

bool isNumerous(const Selection& selection)
{
    return selection.size() > fewRecords;
}

bool isNumerous(const Diff& changes)
{
    return changes.rooms.size() + changes.passages.size() + changes.things.size() > fewRecords;
}

bool isHeavy(const Layout& layout, const Selection& selection)
{
    if (isNumerous(selection) || (!selection.subregions.empty() && isCrowded(layout)))
        return true;
    qint64 cells = 0;
    for (const RoomId& id : selection.rooms)
        cells += layout.rooms().get(id)->cells.size();
    return isHeavy(cells) || std::ranges::any_of(selection.rooms, [&](const RoomId& id) {
               return opensOnALongCorridor(layout, *layout.rooms().get(id));
           });
}

bool isHeavy(qint64 cells)
{
    return cells > 60'000;
}

bool isHeavyToRelink(int steps)
{
    constexpr qint64 usualCorridors = 4;
    return isHeavy(usualCorridors * steps * steps);
}

bool isCrowded(const Layout& layout)
{
    return layout.rooms().size() > 5'000;
}

} // namespace undercroft
