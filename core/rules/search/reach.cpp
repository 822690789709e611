#include "core/rules/search/reach.h"

namespace undercroft {

Reach::Reach(const ZoneGraph& zones, Budget& budget, std::vector<int> walled, const Goal& goal)
    : m_zones(zones),
      m_explorer(zones, Walker::Manner::Thorough, WalkState::atStart(zones),
                 Explorer::Order::FewestChoicesFirst, budget, std::move(walled)),
      m_visitOf(zones.zoneCount, -1),
      m_opened(zones.doors.size())
{
    auto shut = std::ranges::count_if(zones.doors, &ZoneGraph::Door::isLock);
    while (m_explorer.advance()) {
        for (const int zone : m_explorer.walker().region()) {
            if (!reaches(zone)) {
                m_visitOf[zone] = m_explorer.current();
                m_order.push_back(zone);
            }
        }
        for (std::size_t door = 0; door < m_opened.size(); ++door) {
            if (!m_opened[door] && m_explorer.state().opened[door]) {
                m_opened[door] = true;
                --shut;
            }
        }
        if (goal ? goal(*this) : shut == 0 && std::ssize(m_order) == zones.zoneCount)
            break;
        m_explorer.expand();
    }
}

Walk Reach::walkTo(const std::vector<Cell>& goals) const
{
    return m_explorer.walkTo(m_visitOf[m_zones.zoneAt(goals.back())], goals);
}

} // namespace undercroft
