#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// A lopsided level far from the origin, with every kind of passage, a wide one, a one-way one, a room within
/// a room, two subregions, and a lock that needs two keys.
Layout vaultLayout();
/// Random small rooms that touch each other and the edge of the map, with random passages.
Layout jumbledLayout(int seed);
/// Text that some format would take for syntax, a formula or a path.
QStringList hostileTexts();
/// A row of rooms, with each hostile text as every id, name, kind and property that a designer can type.
Layout hostileLayout();

} // namespace undercroft
