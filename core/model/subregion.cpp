#include "core/model/subregion.h"

#include <map>

namespace undercroft {
namespace {

std::vector<Run> coveredRuns(const std::map<int, int>& steps)
{
    std::vector<Run> runs;
    int depth = 0;
    for (const auto& [x, step] : steps) {
        if (depth == 0)
            runs.push_back({0, x, x});
        depth += step;
        runs.back().right = x;
    }
    return runs;
}

} // namespace

Area::Area(std::vector<Rect> rects) : m_rects(std::move(rects))
{
    // A sweep down the rows costs what it yields, however tall the rectangles are and however they overlap.
    std::vector<std::pair<Run, int>> sides;
    for (const Rect rect : m_rects) {
        if (rect.empty())
            continue;
        sides.push_back({{rect.y, rect.x, rect.right()}, 1});
        sides.push_back({{rect.bottom(), rect.x, rect.right()}, -1});
    }
    std::ranges::sort(sides);
    std::map<int, int> steps; // Where the number of rectangles over the row changes, and by how much.
    std::vector<Run> runs;
    for (auto side = sides.begin(); side != sides.end();) {
        const int top = side->first.y;
        for (; side != sides.end() && side->first.y == top; ++side) {
            steps[side->first.left] += side->second;
            steps[side->first.right] -= side->second;
        }
        std::erase_if(steps, [](const auto& step) { return step.second == 0; });
        const std::vector<Run> row = coveredRuns(steps);
        for (int y = top; !row.empty() && y < side->first.y; ++y) {
            for (const Run run : row)
                runs.push_back({y, run.left, run.right});
        }
    }
    m_cells = CellSet::fromRuns(std::move(runs));
}

Colour Subregion::shownColour() const
{
    return colour.value_or(subregionColours[stableHash(id.utf8()) % subregionColours.size()]);
}

} // namespace undercroft
