#include "core/model/holding.h"

namespace undercroft {

CellSet cellsNotHeldBy(const Layout& layout, RoomHandle room, const CellSet& cells)
{
    static const Layout::GridChunk rock{};
    std::vector<Run> others;
    for (const Run run : cells.runs()) {
        forEachChunkPart(run.rect(), [&](Cell chunk, Rect part) {
            const Layout::GridChunk* grid = layout.gridChunk(chunk);
            const RoomHandle* first = &(grid ? *grid : rock)[indexInChunk(part.topLeft())];
            const RoomHandle* last = first + part.width;
            for (const RoomHandle* held = first; held != last;) {
                const RoomHandle* other = std::find_if(held, last, [&](RoomHandle at) { return at != room; });
                held = std::find(other, last, room);
                if (held != other)
                    others.push_back({run.y, part.x + int(other - first), part.x + int(held - first)});
            }
        });
    }
    return CellSet::fromRuns(std::move(others));
}

} // namespace undercroft
