#pragma once

#include "tests/core/formats/export/read_back.h"

namespace undercroft {

/// Walks from every floor cell to each neighbour, in the file and in the layout, and describes the first step
/// on which they disagree: as to floor, collision, the kind of door or its direction. Empty if there is none.
QString firstDisagreement(const Layout& layout, const ReadLevel& level, bool thick);

} // namespace undercroft
