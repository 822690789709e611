#pragma once

#include "core/model/chunks.h"

#include <memory>

namespace undercroft {

/// Finds shortest ways over a map. It keeps its scratch space, so a search costs only what it looks at.
class FloorPathFinder {
public:
    explicit FloorPathFinder(Size map)
        : m_columns(map.width / chunkSide + 1), m_marks(m_columns * (map.height / chunkSide + 1))
    {
    }

    /// Adds the cells that lead from a path's last to a goal on the map. `mayStep(from, to)` must refuse
    /// cells off the map. False, with the path as it was, if there is no way.
    template <typename MayStep>
    bool extend(std::vector<Cell>& path, Cell goal, MayStep mayStep)
    {
        // A* on a grid: a step either nears the goal or costs two more, so two stacks stand in for the heap.
        const Cell start = path.back();
        ++m_search;
        m_nearer.clear();
        m_farther.clear();
        visit({start});
        for (Arrival here{start}; here.cell != goal;) {
            leave(here, goal);
            do {
                if (m_nearer.empty())
                    std::swap(m_nearer, m_farther);
                if (m_nearer.empty())
                    return false;
                here = m_nearer.back();
                m_nearer.pop_back();
            } while (!mayStep(here.cell - sideSteps[here.side], here.cell) || !visit(here));
        }
        const auto known = std::ssize(path);
        for (Cell cell = goal; cell != start; cell = cell - sideSteps[markAt(cell).side])
            path.push_back(cell);
        std::reverse(path.begin() + known, path.end());
        return true;
    }

private:
    struct Arrival {
        Cell cell;
        std::uint32_t side = 0; ///< Which of `sideSteps` leads here.
    };
    struct Mark {
        std::uint32_t search : 30 = 0; ///< The last one that came here.
        std::uint32_t side : 2 = 0;
    };
    using Marks = std::array<Mark, chunkSide * chunkSide>;

    Mark& markAt(Cell cell)
    {
        std::unique_ptr<Marks>& marks = m_marks[chunkOf(cell).y * m_columns + chunkOf(cell).x];
        if (!marks)
            marks = std::make_unique<Marks>();
        return (*marks)[indexInChunk(cell)];
    }

    /// False if this search has been there.
    bool visit(Arrival arrival)
    {
        Mark& mark = markAt(arrival.cell);
        if (mark.search == m_search)
            return false;
        mark.search = m_search;
        mark.side = arrival.side;
        return true;
    }

    void leave(Arrival here, Cell goal)
    {
        // Straight on is pushed last and so tried first, which keeps a route from zigzagging.
        const Cell toGo = goal - here.cell;
        for (std::uint32_t turn = 1; turn <= sideSteps.size(); ++turn) {
            const std::uint32_t side = (here.side + turn) % sideSteps.size();
            const Cell step = sideSteps[side];
            (step.x * toGo.x + step.y * toGo.y > 0 ? m_nearer : m_farther)
                .push_back({here.cell + step, side});
        }
    }

    int m_columns;
    std::vector<std::unique_ptr<Marks>> m_marks;
    std::uint32_t m_search = 0;
    std::vector<Arrival> m_nearer;
    std::vector<Arrival> m_farther;
};

} // namespace undercroft
