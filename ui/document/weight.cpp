#include "ui/document/weight.h"

namespace undercroft {
namespace {

constexpr int fewRecords = 150;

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
    return isHeavy(cells);
}

bool isHeavy(qint64 cells)
{
    return cells > 60'000;
}

bool isCrowded(const Layout& layout)
{
    return layout.rooms().size() > 5'000;
}

} // namespace undercroft
