#pragma once

#include "core/model/layout.h"
#include "tests/bench/timing_table.h"

#include <span>

namespace undercroft {

/// A row of a table that has a column for each workload.
struct TimedWork {
    /// False if it was refused.
    using Run = std::function<bool()>;

    const char* name;
    /// Does what is not to be timed. The layout outlives the result, which is null where the work has no
    /// subject.
    Run (*prepare)(const Layout& layout);
};

/// For a `_data` function: a row for each piece of work on each workload, such as "Move a room on 1024".
void addTimedRows(std::span<const TimedWork> works);
/// Times the current row. The figure of a refusal is in brackets. On 4096² it also gives the growth from
/// 1024².
void timeCurrentRow(TimingTable& table);

} // namespace undercroft
