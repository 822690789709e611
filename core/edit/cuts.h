#pragma once

#include "core/model/layout.h"

#include <QPointF>

namespace undercroft {

/// A grid line across a room, from wall to wall, where `splitRoom` would cut it.
struct Cut {
    Edge through; ///< The edge that was pointed at.
    Edge first;
    int length = 0;
};

/// The cut near a point in a room: of edges on the `wanted` side if one is given, or else the shorter one.
std::optional<Cut> cutNear(const Layout& layout, QPointF point, std::optional<Edge::Side> wanted);

} // namespace undercroft
