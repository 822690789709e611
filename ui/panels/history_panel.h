#pragma once

#include "ui/panels/panel.h"

class QListView;
class QStringListModel;

namespace undercroft {

/// Every undo step by name. Choosing one goes there.
class HistoryPanel : public Panel {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace);

protected:
    void documentSwitched() override { reload(); }
    void layoutChanged(const Diff& /*changes*/) override { reload(); }
    void showEvent(QShowEvent* /*event*/) override { reload(); }

private:
    void reload();

    QStringListModel* m_names;
    QListView* m_list;
    bool m_reloading = false;
};

} // namespace undercroft
