#pragma once

#include "core/base/progress.h"
#include "core/generate/fill/separation.h"
#include "core/model/layout.h"

namespace undercroft {

/// Shown a scatter's boxes as they are dropped, in round 0, and after each round. Watching changes nothing.
using ScatterWatcher = std::function<void(const SubregionId&, int round, std::span<const Box>)>;

struct FillRequest {
    Recipe recipe;
    Seed seed{};
    SubregionId subject; ///< Names the random stream; empty for a map without subregions.
    ScatterWatcher watch;
};

struct FillReport {
    int rooms = 0;   ///< Those added, corridors aside.
    int leftOut = 0; ///< Those that a room count or a scatter wanted, and that did not fit.

    /// A sentence if any were left out.
    QStringList notes() const;
};

/// Refuses, by name, a value out of range, a shape that does not exist, a prefab that is not among those
/// given, or a recipe with nothing to draw from.
Result<> validateRecipe(const Recipe& recipe, std::span<const Prefab> prefabs);

/// Adds rooms on the rock of an area, by the recipe's method, and changes nothing that is there. Rooms
/// already in the area count toward the floor share and the room count. New rooms keep the recipe's gap, and
/// never touch other floor if the layout forbids thin walls.
///
/// The rooms are not connected, except that a maze brings its own corridors and passages. An area without
/// rooms gets at least one if any cell is free, unless the recipe asks for no floor. It fails only on a bad
/// recipe or when cancelled.
Result<FillReport> fillArea(Layout& draft, const CellSet& area, const FillRequest& request,
                            const Progress& progress = {});

} // namespace undercroft
