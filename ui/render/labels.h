#pragma once

#include "core/model/layout.h"
#include "ui/render/map_style.h"

#include <QFont>

class QPainter;

/// The text on a map. The painter's unit is a pixel and its origin the map's corner. A label that does not
/// fit is left out.
namespace undercroft {

struct LabelLook {
    const MapStyle& style;
    double scale = 16; ///< Pixels a cell.
    int textPixels = 12;
};

/// The names and pins of the rooms that have a cell in `visible`.
void paintRoomLabels(QPainter& painter, const Layout& layout, Rect visible, const LabelLook& look);

/// The number of each of the `numberedRooms`, with its name where there is space.
void paintRoomNumbers(QPainter& painter, const Layout& layout, const LabelLook& look);

/// A chip with its name on the top border of each subregion, as far left as it hides no thing or lock. With
/// no such place it is faint.
void paintSubregionChips(QPainter& painter, const Layout& layout, Rect visible, const LabelLook& look);

} // namespace undercroft
