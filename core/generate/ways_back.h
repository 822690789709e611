#pragma once

#include "core/model/layout.h"

#include <set>

namespace undercroft {

/// Learns from refused rolls which one-way passages need a way back: those that *strand* rooms, because no
/// walk from the start to an exit can take them, even with every lock open.
class WaysBack {
public:
    /// The layout that is rolled again. It must outlive this, and is looked at only after a refusal.
    explicit WaysBack(const Layout& before) : m_before(before) {}

    /// True if more passages now get a way back, so that the same roll is worth another try. Passages that
    /// stranded nothing before are first given a few rolls' luck.
    bool learnFrom(const Layout& refused);
    bool isNeededAt(Edge edge) const { return m_needed.contains(edge); }

private:
    const Layout& m_before;
    std::optional<std::set<Edge>> m_strandedBefore;
    std::set<Edge> m_needed;
    int m_unluckyRolls = 0;
};

} // namespace undercroft
