#pragma once

#include "core/base/progress.h"

namespace undercroft {

/// The steps that the searches of one check may still take. Cancelling uses them up.
class Budget {
public:
    Budget(std::int64_t limit, Progress progress) : m_limit(limit), m_progress(std::move(progress)) {}

    /// False means give up.
    [[nodiscard]] bool spend(std::int64_t steps)
    {
        constexpr int stepsPerReport = 1 << 16;
        const bool due = m_spent / stepsPerReport != (m_spent + steps) / stepsPerReport;
        m_spent += steps;
        m_exhausted = m_exhausted || m_spent > m_limit;
        return due ? mayGoOn() : !m_exhausted;
    }

    /// Asks whether the work is still wanted.
    [[nodiscard]] bool mayGoOn()
    {
        m_exhausted = m_exhausted || !m_progress.advanceTo(double(m_spent) / double(m_limit + 1));
        return !m_exhausted;
    }

    /// Whether some search gave up.
    bool exhausted() const { return m_exhausted; }
    std::int64_t limit() const { return m_limit; }

private:
    std::int64_t m_limit;
    Progress m_progress;
    std::int64_t m_spent = 0;
    bool m_exhausted = false;
};

} // namespace undercroft
