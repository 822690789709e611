#include "core/edit/key_names.h"

#include <set>

namespace undercroft {
namespace {

std::set<KeyName> keysLyingIn(const Layout& layout)
{
    std::set<KeyName> names;
    for (const auto& [handle, thing] : layout.things()) {
        if (!thing.key.empty())
            names.insert(thing.key);
    }
    return names;
}

std::set<KeyName> keysNeededIn(const Layout& layout)
{
    std::set<KeyName> names;
    for (const auto& [handle, passage] : layout.passages())
        names.insert(passage.keys.begin(), passage.keys.end());
    for (const Gate& gate : layout.gates())
        names.insert(gate.key);
    return names;
}

/// One of `wanted` that is not in `matched`, or else a name in neither.
KeyName unmatchedKey(const std::set<KeyName>& wanted, const std::set<KeyName>& matched)
{
    for (const KeyName& name : wanted) {
        if (!matched.contains(name))
            return name;
    }
    constexpr std::array metals{"brass", "silver", "copper", "iron", "gold", "jade"};
    for (std::size_t index = 0;; ++index) {
        const std::size_t round = index / metals.size();
        KeyName name(metals[index % metals.size()] + (round == 0 ? "" : std::to_string(round + 1)));
        if (!matched.contains(name))
            return name;
    }
}

} // namespace

std::vector<KeyName> keyNamesIn(const Layout& layout)
{
    std::set<KeyName> names = keysLyingIn(layout);
    names.merge(keysNeededIn(layout));
    return {names.begin(), names.end()};
}

KeyName suggestedKeyForLock(const Layout& layout)
{
    return unmatchedKey(keysLyingIn(layout), keysNeededIn(layout));
}

KeyName suggestedKeyForThing(const Layout& layout)
{
    return unmatchedKey(keysNeededIn(layout), keysLyingIn(layout));
}

} // namespace undercroft
