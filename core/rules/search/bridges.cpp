#include "core/rules/search/bridges.h"

#include "core/rules/buckets.h"

namespace undercroft {

Bridges::Bridges(int nodeCount, const Arrows& edges, int root)
    : m_beyond(edges.size(), -1), m_entered(nodeCount, -1), m_left(nodeCount)
{
    Buckets<int>::Entries ends;
    for (int edge = 0; edge < std::ssize(edges); ++edge) {
        ends.emplace_back(edges[edge].first, edge);
        ends.emplace_back(edges[edge].second, edge);
    }
    const Buckets<int> edgesAt(nodeCount, ends);

    struct Frame {
        int node = 0;
        int cameBy = -1;
        int lowest = 0; ///< The earliest time that anything below it has an edge to.
        std::size_t next = 0;
    };
    std::vector<Frame> stack{{root}};
    int time = 0;
    m_entered[stack.back().node] = time++;
    while (stack.size() > 1 || stack.back().next < edgesAt[stack.back().node].size()) {
        Frame& top = stack.back();
        if (top.next == edgesAt[top.node].size()) {
            const Frame done = top;
            stack.pop_back();
            m_left[done.node] = time;
            if (done.lowest == m_entered[done.node])
                m_beyond[done.cameBy] = done.node;
            stack.back().lowest = std::min(stack.back().lowest, done.lowest);
            continue;
        }
        const int edge = edgesAt[top.node][top.next++];
        const int beyond = edges[edge].first == top.node ? edges[edge].second : edges[edge].first;
        if (m_entered[beyond] < 0) {
            m_entered[beyond] = time++;
            stack.push_back({beyond, edge, m_entered[beyond]});
        } else if (edge != top.cameBy) {
            top.lowest = std::min(top.lowest, m_entered[beyond]);
        }
    }
}

bool Bridges::guards(int edge, int node) const
{
    const int top = m_beyond[edge];
    return m_entered[node] < 0 ||
           (top >= 0 && m_entered[node] >= m_entered[top] && m_entered[node] < m_left[top]);
}

} // namespace undercroft
