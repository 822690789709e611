#pragma once

#include "core/edit/selection.h"

namespace undercroft {

/// The part of the map that stays put when it is resized, in reading order: `Anchor(row * 3 + column)`.
enum class Anchor : std::uint8_t {
    TopLeft,
    Top,
    TopRight,
    Left,
    Centre,
    Right,
    BottomLeft,
    Bottom,
    BottomRight
};

/// The layout at another size. It has notes only if something is cut, and they say what, in words that suit
/// a warning before the edit as well as a report after it.
Result<Edited> resizeLayout(const Layout& layout, Size size, Anchor anchor);

/// Shrinks the map to its rooms and a margin of rock, as far as it has one. The notes are as for
/// `resizeLayout`; only subregions can be cut. Without rooms it shrinks to the subregions.
Result<Edited> cropToContent(const Layout& layout, int margin = 1);

} // namespace undercroft
