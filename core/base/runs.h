#pragma once

#include "core/base/cell_set.h"

namespace undercroft {

/// Adds to a list for `CellSet::fromRuns`, as part of its last run if it goes on from there.
inline void appendRun(std::vector<Run>& runs, Run run)
{
    if (!runs.empty() && runs.back().y == run.y && runs.back().right == run.left)
        runs.back().right = run.right;
    else
        runs.push_back(run);
}

} // namespace undercroft
