#include "core/generate/shapes/growth.h"

#include <bit>

namespace undercroft {
namespace {

/// Rooms of the usual sizes never outgrow the first window.
constexpr int firstWindowRadius = 14;
constexpr int usualRoomCells = 192;

/// For each set of sides and each roll, one of those sides. A table, because a branch here is a coin toss.
constexpr auto sideChoices = [] {
    std::array<std::array<std::uint8_t, Growth::sideRolls>, 16> choices{};
    for (unsigned sides = 1; sides < choices.size(); ++sides) {
        unsigned rest = 0;
        for (std::uint8_t& choice : choices[sides]) {
            rest = rest == 0 ? sides : rest;
            choice = std::uint8_t(std::countr_zero(rest));
            rest &= rest - 1;
        }
    }
    return choices;
}();

} // namespace

Growth::Growth(Cell origin, const FreeTest& isFree)
    : m_isFree(isFree), m_states(Rect::of(origin).grown(firstWindowRadius))
{
    m_taken.reserve(usualRoomCells);
    take(origin);
}

Cell Growth::takeBeside(Cell cell, unsigned sides, int roll)
{
    const Cell neighbour = cell + sideSteps[sideChoices[sides][roll]];
    take(neighbour);
    return neighbour;
}

Rect Growth::bounds() const
{
    Cell low = origin();
    Cell high = low;
    for (const Cell cell : m_taken) {
        low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
        high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    }
    return Rect::spanning(low, high);
}

void Growth::widenWindow()
{
    const Rect room = bounds();
    const Cell margin{room.width / 4 + firstWindowRadius, room.height / 4 + firstWindowRadius};
    Field<State> wider(Rect::fromSides(room.x - margin.x, room.y - margin.y, room.right() + margin.x,
                                       room.bottom() + margin.y));
    const Rect known = room.grown(1) & m_states.bounds();
    for (Cell row = known.topLeft(); row.y < known.bottom(); ++row.y)
        std::copy_n(&m_states[row], known.width, &wider[row]);
    m_states = std::move(wider);
}

CellSet Growth::cells() const
{
    const Rect room = bounds();
    std::vector<Run> runs;
    runs.reserve(room.height * 2);
    std::vector<int> turns(room.width + 2);
    for (int y = room.y; y < room.bottom(); ++y) {
        // Every column is written and only a turn between room and rock is kept, so there is no branch.
        const State* row = &m_states[Cell{room.x, y}];
        int count = 0;
        for (int x = 0; x <= room.width; ++x) {
            turns[count] = room.x + x;
            count += (row[x] == State::Taken) != (row[x - 1] == State::Taken);
        }
        for (int turn = 0; turn < count; turn += 2)
            runs.push_back({y, turns[turn], turns[turn + 1]});
    }
    return CellSet::fromRuns(std::move(runs));
}

} // namespace undercroft
