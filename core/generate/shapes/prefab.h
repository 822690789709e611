#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// Null if none has that name.
const Prefab* findPrefab(std::span<const Prefab> prefabs, const QString& name);

/// Embeds those of `available` that a recipe draws from and the layout does not have yet.
void embedPrefabs(Layout& draft, const Recipe& recipe, std::span<const Prefab> available);

/// The shape that the prefab of a name gives a room: the largest piece of its floor, with the cell nearest
/// its middle at 0,0.
Result<CellSet> footprintOf(std::span<const Prefab> prefabs, const QString& name);

} // namespace undercroft
