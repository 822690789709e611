#pragma once

#include "core/generate/shapes/shape.h"

#include <queue>

namespace undercroft {

/// A room while it grows: the cells it has, in the order taken, and what it has learnt of those around them.
class Growth {
public:
    /// Takes the origin, which must be free. The test must outlive the growth.
    Growth(Cell origin, const FreeTest& isFree);

    Cell origin() const { return m_taken.front(); }
    int size() const { return int(m_taken.size()); }
    CellSet cells() const;

    /// The cell must share a side with the room.
    bool canTake(Cell cell) { return stateAt(m_states.indexOf(cell), cell) == State::Free; }
    void take(Cell cell)
    {
        m_states[cell] = State::Taken;
        m_taken.push_back(cell);
        if (!m_states.bounds().grown(-1).contains(cell))
            widenWindow();
    }

    /// A bit for each of `sideSteps` that leads from one of the room's cells to a free one.
    unsigned freeSides(Cell cell)
    {
        const int index = m_states.indexOf(cell);
        const int row = m_states.bounds().width;
        const auto bit = [&](int side, int offset) {
            return unsigned(stateAt(index + offset, cell + sideSteps[side]) == State::Free) << side;
        };
        return bit(0, -row) | bit(1, 1) | bit(2, row) | bit(3, -1);
    }

    /// Takes, and returns, the neighbour on one of some free sides, chosen by a roll below `sideRolls`.
    Cell takeBeside(Cell cell, unsigned sides, int roll);
    /// One, two, three or four sides all divide it evenly.
    static constexpr int sideRolls = 12;

    /// First in, first out, up to `limit` cells, through those that `inside(offset from the origin, steps
    /// taken)` allows.
    template <typename Inside>
    void flood(int limit, Inside inside)
    {
        int steps = 0;
        for (int next = 0, ringEnd = 0; next < size(); ++next) {
            if (next == ringEnd) {
                ++steps;
                ringEnd = size();
            }
            for (const Cell step : sideSteps) {
                const Cell cell = m_taken[next] + step;
                if (size() < limit && canTake(cell) && inside(cell - origin(), steps))
                    take(cell);
            }
        }
    }

    /// Up to `limit` cells, always the neighbour with the lowest `cost(offset from the origin)`.
    template <typename Cost>
    void takeCheapest(int limit, Cost cost)
    {
        // The cost is in the high half; the low half, the order of finding, breaks ties.
        std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> rim;
        std::vector<Cell> found;
        while (size() < limit) {
            for (const Cell step : sideSteps) {
                if (const Cell cell = m_taken.back() + step; canTake(cell)) {
                    m_states[cell] = State::Waiting;
                    rim.push(std::uint64_t(cost(cell - origin())) << 32 | found.size());
                    found.push_back(cell);
                }
            }
            if (rim.empty())
                return;
            take(found[std::uint32_t(rim.top())]);
            rim.pop();
        }
    }

private:
    enum class State : std::uint8_t { Unknown, Blocked, Free, Waiting, Taken };

    State stateAt(int index, Cell cell)
    {
        State& state = m_states[index];
        if (state == State::Unknown)
            state = m_isFree(cell) ? State::Free : State::Blocked;
        return state;
    }
    Rect bounds() const;
    void widenWindow();

    const FreeTest& m_isFree;
    std::vector<Cell> m_taken;
    Field<State> m_states; ///< Reaches at least one cell beyond the room.
};

} // namespace undercroft
