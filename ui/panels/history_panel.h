#pragma once

#include "ui/panels/panel.h"

class QListWidget;

namespace undercroft {

/// Every undo step by name, with those that are undone dimmed. Choosing one goes there.
class HistoryPanel : public Panel {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace);

protected:
    void documentSwitched() override { reload(); }
    void layoutChanged(const Diff& /*changes*/) override { reload(); }
    void themeChanged() override { reload(); }
    void showEvent(QShowEvent* /*event*/) override { reload(); }

private:
    void reload();

    QListWidget* m_list;
};

} // namespace undercroft
