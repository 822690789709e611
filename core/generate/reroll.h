#pragma once

#include "core/model/layout.h"

namespace undercroft {

struct RerollRequest {
    RoomId room;
    std::optional<ShapeName> shape;   ///< None keeps the room's own; a drawn room needs one.
    std::optional<RoomParams> params; ///< None keeps the room's own, unless the shape changes.
    Seed seed{};
};

/// Grows one unpinned room again from its origin. It keeps its id, name and properties, its painted cells,
/// the cells under its pinned and border passages and pinned things, and every room it led to. Unpinned
/// passages and things move to fit. The cost follows the room and not the map.
Result<Outcome> rerollRoom(const Layout& layout, const RerollRequest& request);

} // namespace undercroft
