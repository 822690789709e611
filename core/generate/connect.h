#pragma once

#include "core/base/progress.h"
#include "core/model/layout.h"

namespace undercroft {

struct ConnectRequest {
    std::optional<SubregionId> subregion; ///< None for the whole map.
    Seed seed{};
};

/// Joins separate groups of rooms with one link for each join: a passage where they touch, else a corridor.
/// Groups are counted over the whole map, through any passage. The whole map is connected subregion by
/// subregion, then its gates are built, then what is left is joined. It only adds, and run again it changes
/// nothing.
Result<Outcome> connectRooms(const Layout& layout, const ConnectRequest& request,
                             const Progress& progress = {});

/// Joins one room's group to the nearest room of another group, with one link.
Result<Outcome> connectRoom(const Layout& layout, const RoomId& room, Seed seed);

} // namespace undercroft
