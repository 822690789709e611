#pragma once

#include "ui/canvas/canvas_input.h"
#include "ui/canvas/overlay.h"
#include "ui/tools/workspace.h"

class QWidget;

namespace undercroft {

/// One way of using the mouse on the canvas. A window has one of each, so its options hold across tabs.
///
/// The host repaints the overlay and rereads the hint and cursor after every event. When a modifier key or
/// the layout changes it repeats the last `move`, so a preview made there stays current.
class Tool : public QObject, public CanvasInput, public Overlay {
    Q_OBJECT

public:
    explicit Tool(Workspace& workspace) : m_workspace(workspace) {}

    /// What the buttons and modifiers do now, for the status bar: {"Click: place", "Alt: carve"}.
    virtual QStringList hints() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    /// The controls for the bar above the canvas. Called once; the bar owns them.
    virtual QList<QWidget*> createOptions() { return {}; }

    /// Drops the gesture under way and returns whether there was one; the host then ends the preview. Called
    /// for Esc, when the tool or the tab is switched, and when something else changes the layout.
    virtual bool cancel() { return false; }
    /// It has a document from `activated` to `deactivated`. A switch of tabs calls both.
    virtual void activated() {}
    virtual void deactivated() {}
    /// Only in between those.
    virtual void layoutChanged() {}

    void paint(QPainter& /*painter*/, Rect /*visible*/, double /*cellPixels*/) override {}

signals:
    /// Its overlay, hints or cursor changed outside an event: by an option, a timer or a job.
    void changed();
    /// It has done its work: hand back to the tool that was active before.
    void finished();

protected:
    Workspace& workspace() const { return m_workspace; }
    Document& document() const { return *m_workspace.document(); }
    const Layout& layout() const { return document().layout(); }
    Canvas& canvas() const { return *m_workspace.canvas(); }

private:
    Workspace& m_workspace;
};

} // namespace undercroft
