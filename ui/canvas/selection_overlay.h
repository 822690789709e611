#pragma once

#include "ui/canvas/overlay.h"

namespace undercroft {

class Canvas;

/// Marks the selected passages and things. Selected rooms and subregions are outlined in the map's own tiles.
class SelectionOverlay : public Overlay {
public:
    explicit SelectionOverlay(const Canvas& canvas) : m_canvas(canvas) {}
    void paint(QPainter& painter, Rect visible, double cellPixels) override;

private:
    const Canvas& m_canvas;
};

} // namespace undercroft
