#pragma once

#include "core/base/result.h"

#include <functional>

namespace undercroft {

/// How long work says how far it is, and learns that it should stop. The default one never cancels.
class Progress {
public:
    /// Takes the share done, 0 to 1, and returns false to cancel. Any thread may call it.
    using Listener = std::function<bool(double)>;

    Progress() = default;
    explicit Progress(Listener listener) : m_listener(std::move(listener)) {}

    /// False means stop, and return `cancellation()`.
    [[nodiscard]] bool advanceTo(double share) const;
    /// For a stage that takes this stretch of the whole, and counts from 0 to 1 itself.
    Progress stage(double from, double to) const;

private:
    Listener m_listener;
};

Failure cancellation();

} // namespace undercroft
