#include "core/model/subregion_list.h"

namespace undercroft {

SubregionList::SubregionList(std::vector<Subregion> subregions) : m_subregions(std::move(subregions))
{
    std::ranges::stable_sort(m_subregions, {}, &Subregion::id);
    for (int position = 0; position < size(); ++position) {
        for (const Run run : m_subregions[position].area.cells().runs()) {
            Q_ASSERT(run.y >= 0);
            if (run.y >= std::ssize(m_rows))
                m_rows.resize(run.y + 1);
            m_rows[run.y].push_back({run, position});
        }
    }
    for (std::vector<HeldRun>& runs : m_rows)
        std::ranges::sort(runs, {},
                          [](const HeldRun& held) { return std::pair(held.run.left, held.position); });
}

const Subregion* SubregionList::find(const SubregionId& id) const
{
    const auto found = std::ranges::lower_bound(m_subregions, id, {}, &Subregion::id);
    return found != m_subregions.end() && found->id == id ? &*found : nullptr;
}

const Subregion* SubregionList::at(Cell cell) const
{
    const std::span<const HeldRun> held = runsMeeting({cell.y, cell.x, cell.x + 1});
    return held.empty() ? nullptr : &m_subregions[held.front().position];
}

const Subregion* SubregionList::holding(const CellSet& cells) const
{
    if (empty())
        return nullptr;
    const Subregion* holder = nullptr;
    std::size_t place = 0;
    for (const Run run : cells.runs()) {
        const std::span<const HeldRun> runs = row(run.y);
        const auto coversRun = [&] {
            return place < runs.size() && runs[place].run.left <= run.left &&
                   runs[place].run.right >= run.right;
        };
        // One row is much like the last, so the search is seldom needed.
        if (!coversRun())
            place = runsMeeting(run).data() - runs.data();
        if (!coversRun() || (holder && holder != &m_subregions[runs[place].position]))
            return nullptr;
        holder = &m_subregions[runs[place].position];
    }
    return holder;
}

std::span<const SubregionList::HeldRun> SubregionList::row(int y) const
{
    if (y < 0 || y >= std::ssize(m_rows))
        return {};
    return m_rows[y];
}

std::span<const SubregionList::HeldRun> SubregionList::runsMeeting(Run run) const
{
    const std::span<const HeldRun> runs = row(run.y);
    const auto first =
        std::ranges::upper_bound(runs, run.left, {}, [](const HeldRun& held) { return held.run.right; });
    return {first,
            std::find_if(first, runs.end(), [&](const HeldRun& held) { return held.run.left >= run.right; })};
}

} // namespace undercroft
