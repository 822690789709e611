#pragma once

#include <numeric>
#include <vector>

namespace undercroft {

/// Union-find over 0 to count - 1. A group is named by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(int count) : m_parent(count), m_groupCount(count)
    {
        std::ranges::iota(m_parent, 0);
    }

    int find(int member)
    {
        while (m_parent[member] != member) {
            m_parent[member] = m_parent[m_parent[member]];
            member = m_parent[member];
        }
        return member;
    }

    /// False if they were in one group already.
    bool join(int a, int b)
    {
        a = find(a);
        b = find(b);
        if (a == b)
            return false;
        m_parent[std::max(a, b)] = std::min(a, b);
        --m_groupCount;
        return true;
    }

    int groupCount() const { return m_groupCount; }

private:
    std::vector<int> m_parent;
    int m_groupCount;
};

} // namespace undercroft
