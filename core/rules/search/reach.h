#pragma once

#include "core/rules/search/explorer.h"

namespace undercroft {

/// Where legal walks can go, and which locks they can open. Each may take a walk of its own.
class Reach {
public:
    using Goal = std::function<bool(const Reach&)>;

    /// Searches until the goal is met, or without one until nothing is left to find.
    Reach(const ZoneGraph& zones, Budget& budget, std::vector<int> walled = {}, const Goal& goal = {});

    /// False if the search gave up. What it did reach is then still true; what it did not is unknown.
    bool isDecided() const { return !m_explorer.gaveUp(); }
    bool reaches(int zone) const { return m_visitOf[zone] >= 0; }
    bool opens(int door) const { return m_opened[door]; }
    /// In the order that they were found.
    const std::vector<int>& zonesReached() const { return m_order; }

    /// A walk through the goals. They must all be reached, and lie in one zone.
    Walk walkTo(const std::vector<Cell>& goals) const;

private:
    const ZoneGraph& m_zones;
    Explorer m_explorer;
    std::vector<int> m_visitOf;
    std::vector<int> m_order;
    std::vector<bool> m_opened;
};

} // namespace undercroft
