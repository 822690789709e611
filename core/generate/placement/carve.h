#pragma once

#include "core/generate/shapes/shape.h"

namespace undercroft {

/// Grows a shape over rock and over unpinned rooms, where `isAllowed` lets it, and takes its cells from those
/// rooms; where thin walls are forbidden, a wall's worth more. The caller adds the room.
///
/// Every passage stays, and each room stays in one piece: the shape leaves a way through where it would cut
/// one, and absorbs the crumbs it cuts off. A start, an exit or a key steps aside, since the new room has no
/// way in.
Result<Grown> carveShape(Layout& draft, const GrowRequest& request, const FreeTest& isAllowed,
                         QStringList& notes);

} // namespace undercroft
