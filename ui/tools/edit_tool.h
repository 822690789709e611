#pragma once

#include "ui/tools/proposal.h"
#include "ui/tools/tool.h"

#include <QTimer>

namespace undercroft {

/// A tool that proposes an edit for each position of the mouse. The result is shown on the canvas, or else
/// why it is blocked, and letting go applies exactly what was shown. Hovering shows what a click would do.
class EditTool : public Tool {
    Q_OBJECT

public:
    explicit EditTool(Workspace& workspace);

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override;
    bool cancel() override;
    /// The arrows nudge the selection.
    bool keyPress(QKeyEvent& event) override;
    void paint(QPainter& painter, Rect visible, double cellPixels) override;

protected:
    /// The gesture that a press would begin, if any. It is also asked while hovering, so it changes nothing.
    virtual Drag dragFrom(const Pointer& start) const = 0;
    /// A button really went down, and `dragFrom` is about to be asked.
    virtual void pressed(const Pointer& /*pointer*/) {}
    /// A gesture ended with its edit applied.
    virtual void applied(const Pointer& /*pointer*/) {}

    /// The same for a hover and the click that follows it, so that the preview is the result.
    Seed seed() const { return m_seed; }
    bool isDragging() const { return bool(m_drag); }
    /// None while it is off the canvas.
    const std::optional<Pointer>& lastPointer() const { return m_pointer; }
    /// Proposes again after an option has changed.
    void reconsider();

private:
    void show(Proposal proposal);
    void judgeInBackground();
    void withdraw();

    Drag m_drag;
    Pointer m_start;
    bool m_moved = false;
    std::optional<Pointer> m_pointer;
    std::optional<Cell> m_lastApplied; ///< Until the pointer leaves that cell.
    Proposal m_proposal;
    std::optional<Error> m_blocked;
    Seed m_seed = freshSeed();
    QTimer m_pause;
    Job m_judge;
};

} // namespace undercroft
