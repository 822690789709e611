#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// Whether a floor cell has to stay in its room.
bool isAnchored(const Layout& layout, Cell cell);

/// What taking some cells would do to the rooms beneath.
struct Bite {
    CellSet crumbs; ///< Cut off, and not worth keeping.
    /// What must be left alone for every room to stay whole: an entry for each search for a way through, and
    /// for each room that has to keep some floor for a goal.
    std::vector<CellSet> spared;
};

/// `taken` is a new room that grew from `origin`, with `wall` cells of rock around it.
Bite assessBite(const Layout& layout, const CellSet& taken, Cell origin, int wall);

} // namespace undercroft
