#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// The names that the layout's keys, locks and gates use, sorted.
std::vector<KeyName> keyNamesIn(const Layout& layout);

/// For a new lock: a key that opens nothing yet, or else a name that is not in use.
KeyName suggestedKeyForLock(const Layout& layout);

/// For a new key: one that a lock needs and that is nowhere, or else a name that is not in use.
KeyName suggestedKeyForThing(const Layout& layout);

} // namespace undercroft
