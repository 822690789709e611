#pragma once

#include "core/model/layout.h"

/// The generators' promises, stated apart from the code that keeps them. Each gives an empty text if it
/// holds, and otherwise says what broke.
namespace undercroft::promises {

/// The invariants; pins hold; no new thin wall where they are forbidden; no new room straddles a border; and
/// the level is no worse.
QString ofEveryGenerator(const Layout& before, const Layout& after, bool newRoomsMayBeCutOff);

/// Every record is still there, unchanged.
QString onlyAdds(const Layout& before, const Layout& after);
QString ofConnect(const Layout& before, const Layout& after, const std::optional<SubregionId>& subregion);
QString ofLoops(const Layout& before, const Layout& after);
QString ofReroll(const Layout& before, const Layout& after, const RoomId& room);
QString ofGenerate(const Layout& before, const Layout& after, const std::optional<SubregionId>& subregion);

int groupCount(const Layout& layout);
/// How many passages could go with no room cut off.
int spareLinks(const Layout& layout);

} // namespace undercroft::promises
