#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// How much of its shape a room got, before stubs were added and inner rooms taken out.
struct Fit {
    int grown = 0;
    int asked = 0;

    /// With less than half of what was asked, it is not the room that was meant.
    bool isTooSmall() const { return 2 * grown < asked; }
    /// The refusal for such a room, grown from a cell of a subregion, which may be null.
    Failure noSpace(const ShapeName& shape, const Subregion* subregion, Cell origin) const;
    /// A sentence if it was boxed in.
    QStringList notes() const;
};

} // namespace undercroft
