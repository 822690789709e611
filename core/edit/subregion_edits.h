#pragma once

#include "core/edit/selection.h"

namespace undercroft {

/// How a rectangle changes a subregion's area.
enum class AreaOperation : std::uint8_t { Add, Subtract, Intersect };

/// A named, coloured and selected subregion over the part of the rectangle that no other holds.
Result<Edited> addSubregion(const Layout& layout, Rect rect, Seed seed);

/// Adding takes only cells that no other subregion holds. Leaving no cells is refused.
Result<Edited> combineSubregion(const Layout& layout, const SubregionId& id, Rect rect,
                                AreaOperation operation);

/// An area with the sides of its bounds moved. What lay on a side follows it out, and what a side passes on
/// its way in is cut, so the notches of an odd shape stay where they are.
CellSet stretchedArea(const CellSet& area, Rect bounds);

/// Refused if the area is empty, off the map, or overlaps another subregion.
Result<Edited> setSubregionArea(const Layout& layout, const SubregionId& id, const CellSet& area);

/// The cells of a rectangle that are on the map and in no subregion.
CellSet unclaimedCells(const Layout& layout, Rect rect);

/// Whether the subregion with this id, if any, could have the area.
Result<> validateArea(const Layout& layout, const CellSet& area, const SubregionId& id);

/// Removes subregions and their gates, and gives a note if there were gates.
QStringList removeSubregions(Layout& draft, const std::set<SubregionId>& ids);

/// For an id that no subregion has.
Failure missingSubregion(const SubregionId& id);

/// The next id of the stream that no subregion has.
SubregionId unusedSubregionId(const Layout& layout, Random& random);

} // namespace undercroft
