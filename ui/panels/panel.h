#pragma once

#include "ui/tools/workspace.h"

#include <QWidget>

namespace undercroft {

/// A widget that follows the current tab: a dock's content, or a section of the inspector.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(Workspace& workspace);

protected:
    /// Another tab came to the front, or none.
    virtual void documentSwitched() {}
    virtual void layoutChanged(const Diff& /*changes*/) {}
    virtual void selectionChanged() {}
    /// Pictures of the map were made in the old theme's colours.
    virtual void themeChanged() {}

    void changeEvent(QEvent* event) override;

    Workspace& workspace() const { return m_workspace; }
    /// Null on the start page.
    Document* document() const { return m_workspace.document(); }
    Canvas* canvas() const { return m_workspace.canvas(); }

private:
    Workspace& m_workspace;
};

} // namespace undercroft
