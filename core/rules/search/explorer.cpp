#include "core/rules/search/explorer.h"

#include "core/rules/search/witness.h"

namespace undercroft {

Explorer::Explorer(const ZoneGraph& zones, Walker::Manner manner, WalkState first, Order order,
                   Budget& budget, std::vector<int> walled)
    : m_zones(zones),
      m_manner(manner),
      m_walled(std::move(walled)),
      m_walker(zones, manner, m_walled),
      m_first(std::move(first)),
      m_order(order),
      m_budget(budget),
      m_queue{Visit{}}
{
}

bool Explorer::advance()
{
    // What keeping a state costs, however small the level: the limit then bounds memory too.
    constexpr int stepsToKeep = 64;
    const auto cost =
        std::int64_t(stepsToKeep + m_zones.zoneCount + m_zones.doors.size() + m_zones.keys.size());
    WalkState next;
    while (!m_queue.empty()) {
        Visit visit = m_queue.front();
        m_queue.pop_front();
        if (visit.parent < 0) {
            next = m_first;
        } else if (m_budget.spend(cost)) {
            next = *m_visits[visit.parent].state;
            m_walker.apply(next, visit.choice);
        } else {
            m_gaveUp = true;
            return false;
        }
        m_walker.settle(next);
        if (const auto [stored, isNew] = m_seen.insert(next); isNew) {
            visit.state = &*stored;
            m_visits.push_back(visit);
            return true;
        }
    }
    return false;
}

void Explorer::expand()
{
    for (const Move choice : m_walker.choices(state())) {
        const auto place = m_order == Order::DeepestFirst ? m_queue.begin() : m_queue.end();
        m_queue.insert(place, {nullptr, current(), choice});
    }
}

Walk Explorer::walkTo(int visit, std::span<const Cell> goals) const
{
    std::vector<Move> choices;
    for (; m_visits[visit].parent >= 0; visit = m_visits[visit].parent)
        choices.push_back(m_visits[visit].choice);
    std::ranges::reverse(choices);

    std::vector<Move> moves;
    Walker walker(m_zones, m_manner, m_walled);
    walker.recordInto(moves);
    WalkState replayed = m_first;
    int position = replayed.zone;
    walker.settle(replayed);
    for (const Move choice : choices) {
        // Settling renames the zone; the record must go on from where the walker really stands.
        replayed.zone = position;
        walker.apply(replayed, choice);
        position = replayed.zone;
        walker.settle(replayed);
    }
    return witnessOf(m_zones, moves, goals);
}

} // namespace undercroft
