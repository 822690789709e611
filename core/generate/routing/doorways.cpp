#include "core/generate/routing/doorways.h"

namespace undercroft {

std::vector<Doorstep> passageCandidates(const Layout& layout, RoomHandle from, RoomHandle to)
{
    const bool fromIsSmaller = layout[from].cells.runs().size() <= layout[to].cells.runs().size();
    const CellSet& larger = layout[fromIsSmaller ? to : from].cells;
    std::vector<Doorstep> places;
    const auto addOverlap = [&](Run run, Run other, Cell step) {
        const int right = std::min(run.right, other.right - step.x);
        for (Cell cell{std::max(run.left, other.left - step.x), run.y}; cell.x < right; ++cell.x)
            places.push_back(fromIsSmaller ? Doorstep{cell, cell + step} : Doorstep{cell + step, cell});
    };
    for (const Run run : layout[fromIsSmaller ? from : to].cells.runs()) {
        for (const Run other : larger.runsInRows(run.y - 1, run.y + 2)) {
            const int sideways = other.left < run.left ? -1 : 1;
            addOverlap(run, other, other.y == run.y ? Cell{sideways, 0} : Cell{0, other.y - run.y});
        }
    }
    return places;
}

bool isCrowded(const Layout& layout, Doorstep place)
{
    const Edge edge = place.edge();
    return !layout.passagesIn(Rect::spanning(edge.cell - edge.along(), edge.otherCell() + edge.along()))
                .empty() ||
           layout.hasThingOn(place.from) || layout.hasThingOn(place.to);
}

Passage widenedPassage(const Layout& layout, Passage passage, int width)
{
    passage.width = 1;
    if (width == 1)
        return passage;
    const Cell along = passage.edge().along();
    const auto continuesAt = [&](int offset) {
        const Cell shift = along * offset;
        return layout.roomAt(passage.from + shift) == layout.roomAt(passage.from) &&
               layout.roomAt(passage.to + shift) == layout.roomAt(passage.to) &&
               !layout.passageAt(passage.edge().translated(shift));
    };
    int low = 0;
    int high = 0;
    const Breadth centred(width);
    while (high < centred.high && continuesAt(high + 1))
        ++high;
    while (high - low + 1 < width && continuesAt(low - 1))
        --low;
    while (high - low + 1 < width && continuesAt(high + 1))
        ++high;
    passage.from = passage.from + along * low;
    passage.to = passage.to + along * low;
    passage.width = high - low + 1;
    return passage;
}

} // namespace undercroft
