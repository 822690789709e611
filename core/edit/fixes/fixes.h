#pragma once

#include "core/base/text.h"
#include "core/edit/selection.h"
#include "core/rules/check.h"

namespace undercroft {

/// What every quick fix is given.
struct FixRequest {
    const Layout& layout;
    const Problem& problem;
    Seed seed;
    const Progress& progress;
};

Result<Edited> connectCutOffRoom(const FixRequest& request);
Result<Edited> wallUpGateBypass(const FixRequest& request);
Result<Edited> wallUpLockBypass(const FixRequest& request);
/// Moves the keys that are out of reach to before their lock, and adds any that it still lacks.
Result<Edited> bringKeysBeforeLock(const FixRequest& request);
Result<Edited> addSpareKey(const FixRequest& request);
Result<Edited> makeTwoWay(const FixRequest& request);
Result<Edited> revealSecrets(const FixRequest& request);
Result<Edited> addStart(const FixRequest& request);
Result<Edited> addExit(const FixRequest& request);

} // namespace undercroft
