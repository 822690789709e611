#pragma once

#include "ui/tools/tool.h"
#include "ui/tools/tool_table.h"

namespace undercroft {

/// Owns a window's tools, and hands the current canvas's input and overlay to the active one.
class ToolHost : public QObject, private CanvasInput {
    Q_OBJECT

public:
    explicit ToolHost(Workspace& workspace);
    ~ToolHost() override;

    const std::vector<ToolEntry>& entries() const { return m_entries; }
    /// The tool of the table with that id.
    Tool& tool(const QString& id) const;
    const ToolEntry& chosenEntry() const { return m_entries[m_chosen]; }
    void choose(const QString& id);

    /// The chosen tool, or one that has taken over.
    Tool& active() const { return m_guest ? *m_guest : *m_tools[m_chosen]; }
    /// Lends the canvas to a tool outside the table, such as the playtest, until it emits `finished`, Esc
    /// finds it with nothing to cancel, the layout changes or the tab is switched. Meanwhile only commands
    /// marked `duringTakeover` work, so plain keys reach the tool.
    void takeOver(std::unique_ptr<Tool> guest, const QString& title);
    bool isTakenOver() const { return m_guest != nullptr; }
    void endTakeover();
    /// For a panel that previews on the canvas, which would replace the guest's own preview.
    void disableDuringTakeover(QWidget& panel) const;
    QString activeTitle() const { return m_guest ? m_guestTitle : chosenEntry().label; }

    /// Esc: cancels the gesture, or else a takeover, or else background work, or else the selection.
    void escape();
    /// Where the pointer is, while it is over the canvas.
    std::optional<Cell> pointerCell() const;

signals:
    void activeChanged();
    void hintsChanged();

private:
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void leave() override;
    bool keyPress(QKeyEvent& event) override;
    bool claimsKey(const QKeyEvent& event) const override;

    std::size_t indexOf(const QString& id) const;
    void followLayout();
    void dispatch(void (CanvasInput::*handler)(const Pointer&), const Pointer& pointer);
    void switchTool(const std::function<void()>& change);
    void attach();
    void detach();
    void repeatMove();
    void refresh();

    Workspace& m_workspace;
    std::vector<ToolEntry> m_entries = toolTable();
    std::vector<std::unique_ptr<Tool>> m_tools;
    std::size_t m_chosen = 0;
    std::size_t m_previous = 0;
    std::unique_ptr<Tool> m_guest;
    QString m_guestTitle;
    std::optional<Pointer> m_pointer;
    bool m_dispatching = false;
};

} // namespace undercroft
