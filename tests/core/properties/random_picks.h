#pragma once

#include "core/edit/passage_edits.h"
#include "core/edit/selection.h"

/// Arguments for random edits. Cells and rectangles may reach off the map, and an id is empty where there is
/// nothing to pick.
namespace undercroft {

Cell anyCell(const Layout& layout, Random& random);
Rect anyRect(const Layout& layout, Random& random, int longest);
/// A rectangle, or a line of the brush.
CellSet anyStroke(const Layout& layout, Random& random);
Cell anyFloor(const Layout& layout, Random& random);
RoomId anyRoom(const Layout& layout, Random& random);
SubregionId anySubregion(const Layout& layout, Random& random);
std::optional<SubregionId> anyScope(const Layout& layout, Random& random);
Selection anySelection(const Layout& layout, Random& random);
std::optional<PassageSite> anyPassageSite(const Layout& layout, Random& random);
QString anyText(Random& random);
Orientation anyOrientation(Random& random);

} // namespace undercroft
