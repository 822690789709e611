#pragma once

#include "core/base/text.h"
#include "core/edit/selection.h"
#include "core/rules/check.h"

namespace undercroft {

/// What every quick fix is given.
struct FixRequest {
    const Layout& layout;
    const Findings& findings; ///< Of the layout.
    const Problem& problem;
    Seed seed;
    const Progress& progress;
};

/// The cell nearest the middle of a room that nothing stands on, if it has one.
Cell freeCellIn(const Layout& layout, RoomHandle room);

Result<Edited> connectCutOffRoom(const FixRequest& request);
Result<Edited> wallUpGateBypass(const FixRequest& request);
Result<Edited> wallUpLockBypass(const FixRequest& request);
/// Turns one side of the thin wall between two rooms to rock.
Result<Edited> thickenWall(const FixRequest& request);
/// Moves the keys that are out of reach to before their lock, and adds any that it still lacks.
Result<Edited> bringKeysBeforeLock(const FixRequest& request);
Result<Edited> addSpareKey(const FixRequest& request);
Result<Edited> makeTwoWay(const FixRequest& request);
Result<Edited> revealSecrets(const FixRequest& request);
Result<Edited> addStart(const FixRequest& request);
Result<Edited> addExit(const FixRequest& request);

} // namespace undercroft
