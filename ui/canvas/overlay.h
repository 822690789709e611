#pragma once

#include "core/base/geometry.h"

class QPainter;

namespace undercroft {

/// Something drawn over the map.
class Overlay {
public:
    /// From the bottom up. Within one depth, the overlay added last is on top.
    enum class Depth { UnderLabels, Labels, OverLabels, Player };

    virtual ~Overlay() = default;

    /// The painter's unit is one cell, it antialiases, and its state is restored afterwards. `visible` holds
    /// the cells in view and may reach off the map. A cell is `cellPixels` device-independent pixels wide.
    virtual void paint(QPainter& painter, Rect visible, double cellPixels) = 0;
};

} // namespace undercroft
