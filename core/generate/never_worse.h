#pragma once

#include "core/rules/check.h"

#include <set>

namespace undercroft {

/// Judges results against the layout that they were made from.
class NeverWorse {
public:
    /// The layout must outlive it. It is checked at most once, and only if a result needs it.
    explicit NeverWorse(const Layout& before) : m_before(before) {}

    enum class NewRooms : bool { MayBeCutOff, MustBeReached };

    /// Refuses, in the check's own words, a result that cuts off a room that could be reached, spoils a
    /// solvable level, or adds a soft-lock or a bypass.
    Result<> judge(const Layout& after, NewRooms newRooms, const Progress& progress);
    /// Whether the check of a result has met its step limit, as that of another try very likely would.
    bool metStepLimit() const { return m_metStepLimit; }

private:
    Result<> judgeGroups(const Layout& after) const;
    bool isNew(const Problem& problem, NewRooms newRooms) const;

    const Layout& m_before;
    std::optional<Findings> m_findings;
    std::set<RoomId> m_unreachable;
    bool m_metStepLimit = false;
};

/// For work that only adds links: the outcome, unless it is worse than the layout it was made from.
Result<Outcome> unlessWorse(const Layout& before, Outcome outcome, const Progress& progress = {});

} // namespace undercroft
