#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// Null if none has that name.
const Prefab* findPrefab(std::span<const Prefab> prefabs, const QString& name);

/// Embeds those of `available` that a recipe draws from and the layout does not have yet.
void embedPrefabs(Layout& draft, const Recipe& recipe, std::span<const Prefab> available);

/// The shape that a prefab gives a room: the largest piece of its floor, with the cell nearest its middle at
/// 0,0. Empty if it has no floor.
CellSet footprintOf(const Prefab& prefab);

} // namespace undercroft
