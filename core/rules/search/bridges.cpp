#include "core/rules/search/bridges.h"

namespace undercroft {

Bridges::Bridges(const ZoneGraph& zones)
    : m_beyond(zones.doors.size(), -1), m_entered(zones.zoneCount, -1), m_left(zones.zoneCount)
{
    Buckets<int>::Entries ends;
    for (int door = 0; door < std::ssize(zones.doors); ++door) {
        ends.emplace_back(zones.doors[door].from, door);
        ends.emplace_back(zones.doors[door].to, door);
    }
    const Buckets<int> doorsAt(zones.zoneCount, ends);

    struct Frame {
        int zone = 0;
        int cameBy = -1;
        int lowest = 0; ///< The earliest time that anything below it has a door to.
        std::size_t next = 0;
    };
    std::vector<Frame> stack{{zones.zoneAt(zones.start)}};
    int time = 0;
    m_entered[stack.back().zone] = time++;
    while (stack.size() > 1 || stack.back().next < doorsAt[stack.back().zone].size()) {
        Frame& top = stack.back();
        if (top.next == doorsAt[top.zone].size()) {
            const Frame done = top;
            stack.pop_back();
            m_left[done.zone] = time;
            if (done.lowest == m_entered[done.zone])
                m_beyond[done.cameBy] = done.zone;
            stack.back().lowest = std::min(stack.back().lowest, done.lowest);
            continue;
        }
        const int door = doorsAt[top.zone][top.next++];
        const int beyond = zones.doors[door].beyond(top.zone);
        if (m_entered[beyond] < 0) {
            m_entered[beyond] = time++;
            stack.push_back({beyond, door, m_entered[beyond]});
        } else if (door != top.cameBy) {
            top.lowest = std::min(top.lowest, m_entered[beyond]);
        }
    }
}

bool Bridges::guards(int door, int zone) const
{
    const int top = m_beyond[door];
    return m_entered[zone] < 0 ||
           (top >= 0 && m_entered[zone] >= m_entered[top] && m_entered[zone] < m_left[top]);
}

} // namespace undercroft
