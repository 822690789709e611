#pragma once

#include "ui/canvas/overlay.h"

namespace undercroft {

class Canvas;

/// Rooms' names and pins, and subregions' chips. They keep their size at every zoom.
class LabelOverlay : public Overlay {
public:
    explicit LabelOverlay(const Canvas& canvas) : m_canvas(canvas) {}
    void paint(QPainter& painter, Rect visible, double cellPixels) override;

private:
    const Canvas& m_canvas;
};

} // namespace undercroft
