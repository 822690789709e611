#pragma once

#include "core/generate/placement/fit.h"
#include "core/generate/shapes/shape.h"

namespace undercroft {

struct Regrowth {
    ShapeName shape;
    RoomParams params;
    Seed seed{};
    /// Gives up some of the shape to be sure of fitting: the room begins on its old floor and may lay stubs
    /// anywhere on it, and the room it is carved from keeps a way between all its doors.
    bool cautious = false;
};

/// The cells that a room may not give up: those painted in, and those under a passage or a pinned thing.
CellSet anchorsOf(const Layout& layout, RoomHandle room);

/// Grows a room again. It keeps its anchors, so every passage that the draft still has stays as it is. A
/// carved room trades cells with its host, and unpinned things move to fit. On a refusal the draft is
/// unchanged.
Result<Fit> regrowRoom(Layout& draft, RoomHandle room, const Regrowth& regrowth);

} // namespace undercroft
