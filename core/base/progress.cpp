#include "core/base/progress.h"

#include "core/base/text.h"

namespace undercroft {

bool Progress::advanceTo(double share) const
{
    return !m_listener || m_listener(share);
}

Progress Progress::stage(double from, double to) const
{
    if (!m_listener)
        return {};
    return Progress(
        [whole = m_listener, from, to](double share) { return whole(from + share * (to - from)); });
}

Failure cancellation()
{
    return Failure(Error{Error::Kind::Cancelled, Text::tr("Cancelled"), {}});
}

} // namespace undercroft
