#include "ui/canvas/input_router.h"

#include "core/edit/picking.h"
#include "ui/canvas/canvas.h"
#include "ui/document/document.h"
#include "ui/render/outline.h"

#include <QMouseEvent>
#include <QScopedValueRollback>

namespace undercroft {
namespace {

constexpr int wheelNotch = QWheelEvent::DefaultDeltasPerStep;

/// Not every platform names the device, and some give a mouse's notches in pixels too.
bool isFromTouchpad(const QWheelEvent& event)
{
    return event.deviceType() == QInputDevice::DeviceType::TouchPad || event.phase() != Qt::NoScrollPhase ||
           event.angleDelta().x() != 0 ||
           (!event.pixelDelta().isNull() && event.angleDelta().y() % wheelNotch != 0);
}

Qt::KeyboardModifier modifierOf(int key)
{
    switch (key) {
    case Qt::Key_Shift:
        return Qt::ShiftModifier;
    case Qt::Key_Control:
        return Qt::ControlModifier;
    case Qt::Key_Alt:
        return Qt::AltModifier;
    default:
        return Qt::NoModifier;
    }
}

} // namespace

InputRouter::InputRouter(Canvas& canvas) : QObject(&canvas), m_canvas(canvas)
{
    m_edgeScroll.setInterval(16);
    connect(&m_edgeScroll, &QTimer::timeout, this, &InputRouter::scrollTowardMouse);
    connect(&canvas, &Canvas::viewChanged, this, &InputRouter::repeatMove);
}

void InputRouter::setCursor(const QCursor& cursor)
{
    m_cursor = cursor;
    updateCursor();
}

bool InputRouter::handlePointer(QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        wheel(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::NativeGesture: {
        const auto& gesture = static_cast<QNativeGestureEvent&>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture)
            m_canvas.zoomBy(1 + gesture.value(), gesture.position());
        return true;
    }
    case QEvent::Leave:
        leave();
        return false;
    default:
        return false;
    }
}

bool InputRouter::handleKey(QEvent& event)
{
    const QEvent::Type type = event.type();
    if (type == QEvent::FocusOut)
        setSpaceDown(false);
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return false;

    auto& key = static_cast<QKeyEvent&>(event);
    const bool claimed = m_input && m_input->claimsKey(key);
    if (type == QEvent::ShortcutOverride)
        return claimed;
    const bool down = type == QEvent::KeyPress;
    if (key.key() == Qt::Key_Space && !claimed) {
        if (!key.isAutoRepeat())
            setSpaceDown(down);
        return true;
    }
    if (const Qt::KeyboardModifier modifier = modifierOf(key.key())) {
        m_modifiers.setFlag(modifier, down);
        repeatMove();
    }
    return down && m_input && m_input->keyPress(key);
}

void InputRouter::press(const QMouseEvent& event)
{
    track(event);
    const Qt::MouseButton button = event.button();
    if (button == Qt::MiddleButton || (button == Qt::LeftButton && m_spaceDown)) {
        m_panButton = button;
        return updateCursor();
    }
    m_inputButtons |= button;
    if (m_input && event.type() == QEvent::MouseButtonDblClick)
        m_input->doubleClick(pointer(button));
    else if (m_input)
        m_input->press(pointer(button));
}

void InputRouter::move(const QMouseEvent& event)
{
    const QPoint step = event.position().toPoint() - m_mouse.value_or(event.position()).toPoint();
    track(event);
    // A dialog that opens on a press takes the release.
    m_inputButtons &= event.buttons();
    if (m_panButton != Qt::NoButton && !event.buttons().testFlag(m_panButton)) {
        m_panButton = Qt::NoButton;
        updateCursor();
    }
    if (m_panButton != Qt::NoButton)
        return m_canvas.panBy(step);
    if (m_inputButtons && !m_edgeScroll.isActive())
        m_edgeScroll.start();
    repeatMove();
}

void InputRouter::release(const QMouseEvent& event)
{
    track(event);
    const Qt::MouseButton button = event.button();
    if (button == m_panButton) {
        m_panButton = Qt::NoButton;
        updateCursor();
    } else if (m_inputButtons.testFlag(button)) {
        m_inputButtons.setFlag(button, false);
        if (m_input)
            m_input->release(pointer(button));
    }
}

void InputRouter::leave()
{
    if (m_inputButtons)
        return;
    m_mouse.reset();
    updateHovered();
    if (m_input)
        m_input->leave();
}

void InputRouter::wheel(const QWheelEvent& event)
{
    const bool shifted = event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.modifiers().testFlag(Qt::ControlModifier) || !(shifted || isFromTouchpad(event)))
        return m_canvas.zoomBy(Canvas::zoomFactorOf(event), event.position());
    const QPoint step = event.pixelDelta().isNull() ? event.angleDelta() / 2 : event.pixelDelta();
    m_canvas.panBy(shifted && step.x() == 0 ? step.transposed() : step);
}

void InputRouter::setSpaceDown(bool down)
{
    m_spaceDown = down;
    updateCursor();
}

void InputRouter::repeatMove()
{
    // An input that moves the view as it follows the mouse would otherwise never return.
    if (!m_mouse || m_repeating)
        return;
    const QScopedValueRollback repeating(m_repeating, true);
    updateHovered();
    if (m_input && m_panButton == Qt::NoButton)
        m_input->move(pointer());
}

void InputRouter::scrollTowardMouse()
{
    if (!m_inputButtons || !m_mouse)
        return m_edgeScroll.stop();
    // Only while there is more of the map that way.
    const auto step = [](double mouse, int viewport, double mapStart, double mapEnd) {
        if (mouse < 0 && mapStart < 0)
            return qRound(std::min(2 - mouse / 4, 30.0));
        if (mouse > viewport && mapEnd > viewport)
            return -qRound(std::min(2 + (mouse - viewport) / 4, 30.0));
        return 0;
    };
    const QPointF start = m_canvas.viewportPoint({});
    const QPointF end = m_canvas.viewportPoint(toQRectF(m_canvas.document().layout().bounds()).bottomRight());
    const QPoint by(step(m_mouse->x(), m_canvas.viewport()->width(), start.x(), end.x()),
                    step(m_mouse->y(), m_canvas.viewport()->height(), start.y(), end.y()));
    if (!by.isNull())
        m_canvas.panBy(by);
}

void InputRouter::track(const QMouseEvent& event)
{
    m_mouse = event.position();
    m_modifiers = event.modifiers();
}

Pointer InputRouter::pointer(Qt::MouseButton button) const
{
    const QPointF position = m_canvas.mapPoint(*m_mouse);
    return {position, cellUnder(position), button, m_inputButtons, m_modifiers, m_canvas.cellPixels()};
}

void InputRouter::updateHovered()
{
    std::optional<Cell> cell;
    if (m_mouse && m_canvas.document().layout().bounds().contains(pointer().cell))
        cell = pointer().cell;
    if (std::exchange(m_hovered, cell) != cell)
        emit m_canvas.hovered(cell);
}

void InputRouter::updateCursor()
{
    if (m_panButton != Qt::NoButton)
        m_canvas.viewport()->setCursor(Qt::ClosedHandCursor);
    else
        m_canvas.viewport()->setCursor(m_spaceDown ? QCursor(Qt::OpenHandCursor) : m_cursor);
}

} // namespace undercroft
