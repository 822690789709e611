#pragma once

#include "core/model/layout.h"

namespace undercroft {

struct PlaceRequest {
    ShapeName shape;
    Cell at;
    RoomParams params;  ///< Without a size, the seed picks a usual one.
    bool carve = false; ///< Also takes cells from the unpinned rooms beneath.
    RoomId id;          ///< Without one, it derives from the seed.
    Seed seed{};
};

/// Grows one kept room, unconnected, inside the subregion that holds the cell. The new room is the one at
/// `request.at`. Boxed in, it keeps what grew and notes that; it refuses below half of what was asked.
///
/// Carving leaves every passage where it is, and never parts a room from one of its passages.
Result<Outcome> placeRoom(const Layout& layout, const PlaceRequest& request);

} // namespace undercroft
