#pragma once

#include "ui/canvas/canvas_input.h"

#include <QCursor>
#include <QTimer>

#include <optional>

class QMouseEvent;
class QWheelEvent;

namespace undercroft {

class Canvas;

/// Turns the canvas's events into pans and zooms, and hands the rest to its CanvasInput.
class InputRouter : public QObject {
    Q_OBJECT

public:
    explicit InputRouter(Canvas& canvas);

    void setInput(CanvasInput* input) { m_input = input; }
    CanvasInput* input() const { return m_input; }
    void setCursor(const QCursor& cursor);
    std::optional<Cell> hoveredCell() const { return m_hovered; }
    /// In the viewport; none while the mouse is elsewhere.
    std::optional<QPointF> mouse() const { return m_mouse; }

    /// Each returns whether it used the event.
    bool handlePointer(QEvent& event);
    bool handleKey(QEvent& event);

private:
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void leave();
    void wheel(const QWheelEvent& event);
    void setSpaceDown(bool down);
    void repeatMove();
    void scrollTowardMouse();
    void track(const QMouseEvent& event);
    Pointer pointer(Qt::MouseButton button = Qt::NoButton) const;
    void updateHovered();
    void updateCursor();

    Canvas& m_canvas;
    CanvasInput* m_input = nullptr;
    QCursor m_cursor;
    std::optional<QPointF> m_mouse;
    Qt::MouseButtons m_inputButtons; ///< Those whose press went to the input.
    Qt::KeyboardModifiers m_modifiers;
    Qt::MouseButton m_panButton = Qt::NoButton;
    bool m_spaceDown = false;
    bool m_repeating = false;
    std::optional<Cell> m_hovered;
    QTimer m_edgeScroll;
};

} // namespace undercroft
