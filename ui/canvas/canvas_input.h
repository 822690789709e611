#pragma once

#include "core/base/geometry.h"

#include <QPointF>

class QKeyEvent;

namespace undercroft {

/// The mouse, in the map's terms. It may be off the map.
struct Pointer {
    QPointF position; ///< In cells: (2.5, 0.5) is the middle of cell 2,0.
    Cell cell;
    Qt::MouseButton button = Qt::NoButton; ///< The one that went down or up.
    Qt::MouseButtons buttons;              ///< Those that are down after the event.
    Qt::KeyboardModifiers modifiers;
    double cellPixels = 16; ///< The zoom, to turn a reach in pixels into cells.
};

/// Takes the input that the canvas does not use for panning and zooming.
class CanvasInput {
public:
    virtual ~CanvasInput() = default;

    virtual void press(const Pointer&) {}
    /// Comes with no button down too, and when the view or a modifier changes under a still mouse.
    virtual void move(const Pointer&) {}
    virtual void release(const Pointer&) {}
    /// Comes in place of the second press.
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    /// The mouse has left the canvas.
    virtual void leave() {}
    /// True if the key was used.
    virtual bool keyPress(QKeyEvent&) { return false; }
    /// True sends a key to `keyPress` even though it is one of the window's shortcuts.
    virtual bool claimsKey(const QKeyEvent&) const { return false; }
};

} // namespace undercroft
