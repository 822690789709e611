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
    const HeldRun* held = runAt(cell);
    return held ? &m_subregions[held->position] : nullptr;
}

const Subregion* SubregionList::holding(const CellSet& cells) const
{
    if (empty())
        return nullptr;
    const Subregion* holder = nullptr;
    for (const Run run : cells.runs()) {
        const HeldRun* held = runAt({run.left, run.y});
        if (!held || held->run.right < run.right || (holder && holder != &m_subregions[held->position]))
            return nullptr;
        holder = &m_subregions[held->position];
    }
    return holder;
}

std::span<const SubregionList::HeldRun> SubregionList::row(int y) const
{
    if (y < 0 || y >= std::ssize(m_rows))
        return {};
    return m_rows[y];
}

const SubregionList::HeldRun* SubregionList::runAt(Cell cell) const
{
    const std::span<const HeldRun> runs = row(cell.y);
    const auto found =
        std::ranges::upper_bound(runs, cell.x, {}, [](const HeldRun& held) { return held.run.right; });
    return found != runs.end() && found->run.left <= cell.x ? &*found : nullptr;
}

} // namespace undercroft
