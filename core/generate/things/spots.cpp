#include "core/generate/things/spots.h"

#include "core/generate/shapes/margins.h"

#include <limits>

namespace undercroft {
namespace {

bool isVacant(const Layout& layout, Cell cell)
{
    return !layout.hasPassageOn(cell) && !layout.hasThingOn(cell);
}

void removeCell(std::vector<Run>& row, Cell cell)
{
    const auto run = std::ranges::upper_bound(row, cell.x, {}, &Run::right);
    const Run before{cell.y, run->left, cell.x};
    run->left = cell.x + 1;
    const auto place = run->length() > 0 ? run : row.erase(run);
    if (before.length() > 0)
        row.insert(place, before);
}

} // namespace

std::optional<Cell> freeSpot(const Layout& layout, RoomHandle room, Random& random)
{
    const CellSet& cells = layout[room].cells;
    const int size = cells.size();
    Cell cell;
    for (int tries = 0; tries < 8; ++tries) {
        cell = cells.at(random.below(size));
        const auto isInside = [&](Cell step) { return layout.roomAt(cell + step) == room; };
        if (std::ranges::all_of(sideSteps, isInside) && isVacant(layout, cell))
            return cell;
    }
    cell = Spots(layout, room).takeNear(cell);
    return isVacant(layout, cell) ? std::optional(cell) : std::nullopt;
}

Spots::Spots(const Layout& layout, RoomHandle room) : m_cells(layout[room].cells)
{
    const CellSet vacant = m_cells - cellsOfRecords(layout, layout.passagesIn(m_cells)) -
                           cellsOfRecords(layout, layout.thingsIn(m_cells));
    const CellSet inner = vacant & narrowed(m_cells, 1);
    const CellSet alongWalls = vacant - inner;
    for (const Run run : inner.runs())
        m_inner[run.y].push_back(run);
    for (const Run run : alongWalls.runs())
        m_alongWalls[run.y].push_back(run);
}

Cell Spots::takeNear(Cell wanted)
{
    Rows& rows = m_inner.empty() ? m_alongWalls : m_inner;
    if (rows.empty())
        return m_cells.nearestTo(wanted);

    // By steps, then by reading order.
    std::pair best{std::numeric_limits<int>::max(), Cell{}};
    const auto consider = [&](const std::vector<Run>& runs) {
        const auto after = std::ranges::upper_bound(runs, wanted.x, {}, &Run::left);
        for (auto run = after - int(after != runs.begin()); run != after + int(after != runs.end()); ++run) {
            const Cell cell{std::clamp(wanted.x, run->left, run->right - 1), run->y};
            best = std::min(best, {stepsBetween(cell, wanted), cell});
        }
    };
    const auto middle = rows.lower_bound(wanted.y);
    for (auto row = middle; row != rows.end() && row->first - wanted.y <= best.first; ++row)
        consider(row->second);
    for (auto row = std::reverse_iterator(middle); row != rows.rend() && wanted.y - row->first <= best.first;
         ++row)
        consider(row->second);

    const Cell spot = best.second;
    removeCell(rows[spot.y], spot);
    if (rows[spot.y].empty())
        rows.erase(spot.y);
    return spot;
}

} // namespace undercroft
