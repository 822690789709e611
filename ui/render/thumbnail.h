#pragma once

#include "core/model/layout.h"
#include "ui/render/map_style.h"

#include <QImage>

namespace undercroft {

/// A picture of exactly `size` pixels with the area fitted in its middle, on rock. It has as much detail as
/// its scale allows, and no labels. Its cost follows `size`, not the area. Any thread may make one.
QImage thumbnail(const Layout& layout, Rect area, QSize size, const MapStyle& style = MapStyle::dark());

/// The smallest rectangle around all floor; the whole map if there is none.
Rect floorBounds(const Layout& layout);

} // namespace undercroft
