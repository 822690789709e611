#pragma once

#include "core/generate/fill/site.h"

/// The ways to fill a site, each in the file of its name. Each returns how many rooms it left out, and fails
/// only when cancelled.
namespace undercroft {

Result<int> fillByGrowing(Site& site, const Progress& progress);
Result<int> fillByScattering(Site& site, const Progress& progress);
Result<int> fillByMaze(Site& site, const Progress& progress);
Result<int> fillBySplitting(Site& site, const Progress& progress);

/// Growing, with every origin a multiple of `pitch` cells from `anchor`.
Result<int> growOnLattice(Site& site, Cell anchor, int pitch, const Progress& progress);

/// Whether a room is large enough, and has enough of what it was meant to have, to look meant.
inline bool isPresentable(const Grown& grown, double share)
{
    constexpr int smallestRoom = 6;
    const int size = grown.cells.size();
    return size >= std::min(smallestRoom, std::max(1, grown.asked)) && size >= share * grown.asked;
}

} // namespace undercroft
