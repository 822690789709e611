#pragma once

#include "core/model/layout.h"

#include <set>

namespace undercroft {

/// The names that the layout's keys, locks and gates use, sorted.
std::vector<KeyName> keyNamesIn(const Layout& layout);

/// Hands out key names for the new locks or the new keys of one edit, each once. First come those that wait
/// for a partner: a key that opens nothing, or a lock's key that is nowhere. Then come names that are not in
/// use.
class KeySuggestions {
public:
    enum class For : std::uint8_t { Locks, Keys };

    /// The layout must outlive it. It is not looked at until a name is asked for.
    KeySuggestions(const Layout& layout, For purpose) : m_layout(layout), m_purpose(purpose) {}

    KeyName next();

private:
    const Layout& m_layout;
    For m_purpose;
    std::optional<std::set<KeyName>> m_inUse;
    std::set<KeyName> m_waiting;
    std::size_t m_namesTried = 0;
};

} // namespace undercroft
