#pragma once

#include "ui/canvas/analysis/drawing.h"
#include "ui/canvas/canvas.h"

#include <QPointer>

namespace undercroft {

/// Keeps one drawing on one canvas, until it is given another or is cleared.
class DrawingOverlay : public Overlay {
public:
    explicit DrawingOverlay(Depth depth = Depth::OverLabels) : m_depth(depth) {}
    ~DrawingOverlay() override { clear(); }
    Q_DISABLE_COPY_MOVE(DrawingOverlay)

    void show(Canvas& canvas, Drawing drawing);
    void clear();

private:
    void paint(QPainter& painter, Rect visible, double cellPixels) override;

    Depth m_depth;
    QPointer<Canvas> m_canvas;
    Drawing m_drawing;
};

} // namespace undercroft
