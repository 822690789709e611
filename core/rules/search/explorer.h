#pragma once

#include "core/rules/search/budget.h"
#include "core/rules/search/walker.h"
#include "core/rules/walk.h"

#include <deque>
#include <unordered_set>

namespace undercroft {

using StateSet = std::unordered_set<WalkState, WalkState::Hash>;

/// Visits each state that a walker's choices lead to, once:
/// `while (explorer.advance()) { look at it; explorer.expand(); }`.
/// The first state is free, so a level that leaves no choice is never undecided.
class Explorer {
public:
    enum class Order { FewestChoicesFirst, DeepestFirst };

    struct Visit {
        const WalkState* state = nullptr;
        int parent = -1; ///< The visit that it was reached from.
        Move choice;
    };

    Explorer(const ZoneGraph& zones, Walker::Manner manner, WalkState first, Order order, Budget& budget,
             std::vector<int> walled = {});

    /// False when no state is left, or no budget.
    bool advance();
    /// Queues the choices of the current state.
    void expand();
    /// Whether `advance` stopped for want of budget.
    bool gaveUp() const { return m_gaveUp; }

    const std::vector<Visit>& visits() const { return m_visits; }
    int current() const { return int(m_visits.size()) - 1; }
    const WalkState& state() const { return *m_visits.back().state; }
    const Walker& walker() const { return m_walker; }

    /// The walk that makes the choices leading to a visit and then goes to each goal in turn, taking only
    /// the keys and opening only the locks that this needs. The first state must be the start.
    Walk walkTo(int visit, std::span<const Cell> goals) const;

private:
    const ZoneGraph& m_zones;
    Walker::Manner m_manner;
    std::vector<int> m_walled;
    Walker m_walker;
    WalkState m_first;
    Order m_order;
    Budget& m_budget;
    bool m_gaveUp = false;
    StateSet m_seen;
    std::vector<Visit> m_visits;
    std::deque<Visit> m_queue;
};

} // namespace undercroft
