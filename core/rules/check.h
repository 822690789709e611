#pragma once

#include "core/base/progress.h"
#include "core/rules/figures.h"
#include "core/rules/problem.h"

namespace undercroft {

/// How much a check may search before it gives up as `undecided`. A step is one look at a key, a lock, a
/// one-way passage or the area between them. Only choices that cannot be taken back cost steps.
inline constexpr std::int64_t defaultStepLimit = 200'000'000;

struct CheckReport {
    /// Whether some legal walk leads from the start to an exit. Nothing without either, or when undecided.
    std::optional<bool> solvable;
    /// In the order of ProblemCode, then in map order.
    std::vector<Problem> problems;
    /// A way to win, without secrets if there is one. Empty if none was found.
    Walk solution;
    Route route;
    Figures figures;

    int count(Severity severity) const;
    int count(ProblemCode code) const;
    bool hasErrors() const { return count(Severity::Error) > 0; }
    /// "Solvable, 1 warning".
    QString verdict() const;
};

/// Applies every rule to a layout that keeps the invariants. A cancelled check comes back `undecided`.
CheckReport checkLayout(const Layout& layout, const Progress& progress = {},
                        std::int64_t stepLimit = defaultStepLimit);

} // namespace undercroft
