#include "core/edit/key_names.h"

namespace undercroft {
namespace {

std::set<KeyName> keysLyingIn(const Layout& layout)
{
    std::set<KeyName> names;
    for (const ThingHandle key : layout.keys())
        names.insert(layout[key].key);
    return names;
}

std::set<KeyName> keysNeededIn(const Layout& layout)
{
    std::set<KeyName> names;
    for (const PassageHandle lock : layout.locks())
        names.insert_range(layout[lock].keys);
    for (const Gate& gate : layout.gates())
        names.insert(gate.key);
    return names;
}

/// "brass", "silver" and so on, then "brass2".
KeyName stockKeyName(std::size_t number)
{
    constexpr std::array metals{"brass", "silver", "copper", "iron", "gold", "jade"};
    const std::size_t round = number / metals.size();
    return KeyName(metals[number % metals.size()] + (round == 0 ? "" : std::to_string(round + 1)));
}

} // namespace

std::vector<KeyName> keyNamesIn(const Layout& layout)
{
    std::set<KeyName> names = keysLyingIn(layout);
    names.merge(keysNeededIn(layout));
    return {names.begin(), names.end()};
}

KeyName KeySuggestions::next()
{
    if (!m_inUse) {
        const bool forLocks = m_purpose == For::Locks;
        m_waiting = forLocks ? keysLyingIn(m_layout) : keysNeededIn(m_layout);
        m_inUse = forLocks ? keysNeededIn(m_layout) : keysLyingIn(m_layout);
    }
    for (;;) {
        KeyName name = m_waiting.empty() ? stockKeyName(m_namesTried++)
                                         : std::move(m_waiting.extract(m_waiting.begin()).value());
        if (m_inUse->insert(name).second)
            return name;
    }
}

} // namespace undercroft
