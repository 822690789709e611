#pragma once

#include "core/base/progress.h"
#include "core/rules/figures.h"
#include "core/rules/problem.h"

namespace undercroft {

/// How much a check may search before it gives up as `undecided`. A step is one look at a key, a lock, a
/// one-way passage or the area between them. Only choices that cannot be taken back cost steps.
inline constexpr std::int64_t defaultStepLimit = 200'000'000;

/// What the checks find.
struct Findings {
    /// Whether some legal walk leads from the start to an exit. Nothing without either, or when undecided.
    std::optional<bool> solvable;
    /// Errors first, then in the order of the checks, then in map order.
    std::vector<Problem> problems;

    int count(Severity severity) const;
    int count(ProblemCode code) const;
    bool hasErrors() const { return count(Severity::Error) > 0; }
    /// "Solvable, 1 warning".
    QString verdict() const;
};

/// The findings, and what is shown beside them.
struct CheckReport : Findings {
    /// A way to win, without secrets if there is one. Empty if none was found.
    Walk solution;
    Route route;
    Figures figures;
};

/// Applies every check to a layout that keeps the invariants. A cancelled check comes back `undecided`.
CheckReport checkLayout(const Layout& layout, const Progress& progress = {},
                        std::int64_t stepLimit = defaultStepLimit);

/// The same without the route and the figures, which on a map with many keys are most of the work.
Findings findingsOf(const Layout& layout, const Progress& progress = {});

} // namespace undercroft
