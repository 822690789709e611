#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// The layout as it looks to someone who walks through it. Secret passages are wall, locks are plain doors,
/// and of the things only starts and exits remain. It has no names, pins or subregions.
Layout disguised(Layout layout);

/// Without the rooms that only a secret passage leads to, and without those passages.
Layout withoutSecretRooms(Layout layout);

} // namespace undercroft
