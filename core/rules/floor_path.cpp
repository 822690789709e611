#include "core/rules/floor_path.h"

namespace undercroft {

FloorPathFinder::FloorPathFinder(const Layout& layout) : m_layout(layout), m_marks(layout.size()) {}

std::optional<std::vector<Cell>> FloorPathFinder::find(Cell from, Cell to, const MayStep& mayStep)
{
    // A* on a grid: a step either nears the goal or costs two more, so two stacks stand in for the heap.
    struct Candidate {
        Cell cell;
        std::uint32_t side = 0;
    };
    std::vector<Candidate> nearer{{from}};
    std::vector<Candidate> farther;
    ++m_search;
    while (markAt(to).search != m_search) {
        if (nearer.empty())
            std::swap(nearer, farther);
        if (nearer.empty())
            return {};
        const auto [cell, arrivedBy] = nearer.back();
        nearer.pop_back();
        Mark& mark = markAt(cell);
        if (mark.search == m_search)
            continue;
        mark.search = m_search;
        mark.side = arrivedBy;
        // Straight on is pushed last and so tried first, which keeps a route from zigzagging.
        for (std::uint32_t turn = 1; turn <= sideSteps.size(); ++turn) {
            const std::uint32_t side = (arrivedBy + turn) % sideSteps.size();
            if (const Cell next = cell + sideSteps[side]; mayStep(cell, next))
                (stepsBetween(next, to) < stepsBetween(cell, to) ? nearer : farther).push_back({next, side});
        }
    }
    std::vector<Cell> path;
    for (Cell cell = to; cell != from; cell = cell - sideSteps[markAt(cell).side])
        path.push_back(cell);
    std::ranges::reverse(path);
    return path;
}

std::vector<Cell> FloorPathFinder::withinRoom(Cell from, Cell to)
{
    const RoomHandle room = m_layout.roomAt(from);
    return find(from, to, [&](Cell, Cell next) { return m_layout.roomAt(next) == room; }).value();
}

} // namespace undercroft
