#include "core/generate/shapes/margins.h"

namespace undercroft {

CellSet widened(const CellSet& cells, int margin)
{
    std::vector<Run> runs;
    runs.reserve(cells.runs().size());
    for (const Run run : cells.runs())
        runs.push_back({run.y, run.left - margin, run.right + margin});
    CellSet wide = CellSet::fromRuns(std::move(runs));
    for (int step = 0; step < margin; ++step)
        wide = wide | wide.translated({0, -1}) | wide.translated({0, 1});
    return wide;
}

CellSet narrowed(const CellSet& cells, int margin)
{
    return cells - widened(CellSet(cells.bounds().grown(1)) - cells, margin);
}

} // namespace undercroft
