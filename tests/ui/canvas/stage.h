#pragma once

#include "tests/ui/support/showcase.h"
#include "ui/canvas/canvas.h"
#include "ui/document/document.h"

#include <QApplication>
#include <QMouseEvent>

namespace undercroft {

/// A canvas at an odd place in a window, as it is among bars and docks, with an input that keeps notes.
struct Stage : CanvasInput {
    explicit Stage(Layout layout = showcase()) : document(std::move(layout))
    {
        window.resize(703, 505);
        canvas.setGeometry(43, 37, 640, 440);
        canvas.setInput(this);
        window.show();
    }

    void press(const Pointer& pointer) override { presses.push_back(pointer); }
    void move(const Pointer& pointer) override { lastMove = pointer; }
    void release(const Pointer& /*pointer*/) override { ++releases; }

    void mouse(QEvent::Type type, QPointF at, Qt::MouseButton button, Qt::MouseButtons held) const
    {
        QMouseEvent event(type, at, at, button, held, {});
        QApplication::sendEvent(canvas.viewport(), &event);
    }
    void drag(Qt::MouseButton button, QPointF from, QPointF to) const
    {
        mouse(QEvent::MouseButtonPress, from, button, button);
        mouse(QEvent::MouseMove, to, {}, button);
        mouse(QEvent::MouseButtonRelease, to, button, {});
    }
    void wheel(QPointF at, QPoint pixels, QPoint angle, Qt::ScrollPhase phase = {},
               Qt::KeyboardModifiers modifiers = {}) const
    {
        QWheelEvent event(at, at, pixels, angle, {}, modifiers, phase, false);
        QApplication::sendEvent(canvas.viewport(), &event);
    }
    QImage picture() { return window.grab().toImage(); }
    QColor colourAt(QPointF cells)
    {
        return picture().pixelColor(
            ((canvas.viewportPoint(cells) + canvas.pos()) * canvas.devicePixelRatio()).toPoint());
    }

    Document document;
    QWidget window;
    Canvas canvas{document, &window};
    std::vector<Pointer> presses;
    Pointer lastMove;
    int releases = 0;
};

} // namespace undercroft
