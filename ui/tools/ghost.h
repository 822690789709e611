#pragma once

#include "core/base/cell_set.h"

class QPainter;

namespace undercroft {

/// Cells that a click would take: translucent with an outline, and red where the click would be refused.
void paintGhost(QPainter& painter, const CellSet& cells, bool blocked, Rect visible, double cellPixels);

} // namespace undercroft
