#include "core/generate/placement/stubs.h"

namespace undercroft {

std::optional<CellSet> withStubs(const CellSet& cells, const CellSet& required, Rect window,
                                 const FreeTest& isFree)
{
    CellSet all = cells | required;
    std::vector<CellSet> strays = all.pieces();
    if (strays.size() == 1)
        return all;
    const auto body =
        std::ranges::find_if(strays, [&](const CellSet& piece) { return piece.contains(cells.first()); });

    constexpr int unseen = std::numeric_limits<int>::max();
    Field<int> steps(window | all.bounds(), unseen);
    steps.fill(*body, 0);
    std::vector<Cell> queue(body->begin(), body->end());
    strays.erase(body);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell from = queue[next];
        for (const Cell step : sideSteps) {
            const Cell cell = from + step;
            if (steps.valueOr(cell, 0) == unseen && (required.contains(cell) || isFree(cell))) {
                steps[cell] = steps[from] + 1;
                queue.push_back(cell);
            }
        }
    }

    std::vector<Cell> stubs;
    for (const CellSet& stray : strays) {
        Cell cell = *std::ranges::min_element(stray, {}, [&](Cell own) { return steps[own]; });
        if (steps[cell] == unseen)
            return {};
        while (steps[cell] > 0) {
            stubs.push_back(cell);
            cell = cell + std::ranges::min(sideSteps, {},
                                           [&](Cell step) { return steps.valueOr(cell + step, unseen); });
        }
    }
    return all | CellSet::fromCells(stubs);
}

} // namespace undercroft
