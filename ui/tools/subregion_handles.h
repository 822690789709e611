#pragma once

#include "ui/tools/proposal.h"

class QPainter;

namespace undercroft {

struct MapStyle;

/// The corners and sides by which the one selected subregion is resized. With any other selection there are
/// none.
class SubregionHandles {
public:
    SubregionHandles(const Layout& layout, const Selection& selection);

    /// Null if the pointer is on no handle.
    Drag dragFrom(const Pointer& start) const;
    std::optional<Qt::CursorShape> cursorAt(const Pointer& pointer) const;
    void paint(QPainter& painter, const MapStyle& style, double cellPixels) const;

private:
    /// Which sides are under the pointer: -1 for the left or top one, 1 for the right or bottom, 0 for
    /// neither.
    Cell sidesAt(const Pointer& pointer) const;

    const Subregion* m_subregion = nullptr;
    Rect m_box;
    Size m_map;
};

} // namespace undercroft
