#pragma once

#include "ui/panels/outline/outline_model.h"
#include "ui/tools/workspace.h"

#include <QTableView>

namespace undercroft {

/// Shows an OutlineModel as a tree. It keeps no selection of its own: it draws and changes the document's, so
/// the two cannot disagree, and selecting 80,000 rooms costs it nothing.
class OutlineView : public QTableView {
    Q_OBJECT

public:
    OutlineView(OutlineModel& model, Workspace& workspace);

    /// Unfolds and scrolls to what is selected, unless it was chosen here.
    void followSelection();
    /// Replaces the rows, and keeps the current one in view if it was.
    void showTree(OutlineTree tree);
    /// As a click on the row would.
    void choose(int row, Qt::KeyboardModifiers modifiers = {});

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool foldAt(QPoint point);
    void setOpen(int row, bool open);

    OutlineModel& m_model;
    Workspace& m_workspace;
    int m_anchorRow = 0; ///< Where a range chosen with Shift begins.
    bool m_choosing = false;
};

} // namespace undercroft
