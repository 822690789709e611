#pragma once

#include "core/base/progress.h"

#include <atomic>
#include <ranges>

namespace undercroft {

/// The stage for one of some equal parts of the work.
inline Progress partOf(const Progress& whole, std::size_t index, std::size_t count)
{
    return whole.stage(double(index) / double(count), double(index + 1) / double(count));
}

/// Visits each element, and reports progress often enough for a prompt stop and too seldom to cost anything.
/// False means that it was cancelled, and stopped early.
template <std::ranges::sized_range Range, typename Visit>
bool forEachStep(const Range& range, const Progress& progress, Visit visit)
{
    constexpr std::size_t mostReports = 200;
    const std::size_t count = std::ranges::size(range);
    std::size_t nextReport = 0;
    for (std::size_t done = 0; const auto& element : range) {
        if (done == nextReport) {
            if (!progress.advanceTo(double(done) / double(count)))
                return false;
            nextReport += count / mostReports + 1;
        }
        visit(element);
        ++done;
    }
    return true;
}

/// The result of `work(progress)`, or `cancellation()` if it was ever told to stop. It is then told so at
/// every later report, so each of its loops may simply end, and no flag has to be handed up through its
/// callers.
template <typename Work>
auto unlessCancelled(const Progress& progress, Work work) -> decltype(work(progress))
{
    std::atomic<bool> cancelled = false;
    auto result = work(Progress([&](double share) {
        if (!cancelled && !progress.advanceTo(share))
            cancelled = true;
        return !cancelled;
    }));
    if (cancelled)
        return cancellation();
    return result;
}

} // namespace undercroft
