#pragma once

#include "core/edit/selection.h"

namespace undercroft {

/// A flip or turn about the middle of what is moved, and then a shift.
struct Motion {
    Cell by;
    Orientation orientation;

    bool operator==(const Motion&) const = default;
};

/// Moves what is selected, with the things in its rooms, the passages and unpinned corridors between them,
/// and the rooms carved from them. Moved rooms become kept, and stay linked to what they led to: unpinned
/// corridors are dug again, and passages keep their kind and keys. Anything else that is in the way refuses
/// the move.
Result<Edited> moveSelection(const Layout& layout, const Selection& selection, Motion motion, Seed seed);

} // namespace undercroft
