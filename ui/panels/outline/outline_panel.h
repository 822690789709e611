#pragma once

#include "ui/panels/outline/outline_model.h"
#include "ui/panels/panel.h"

#include <QTimer>

class QLineEdit;

namespace undercroft {

class OutlineView;

/// Subregions, their rooms and their things, under a filter. The list is made in the background, and only
/// while the panel can be seen.
class OutlinePanel : public Panel {
    Q_OBJECT

public:
    explicit OutlinePanel(Workspace& workspace);

    void focusFilter();
    /// Whether the list has caught up with the layout and the filter.
    bool isCurrent() const { return !m_job.isRunning() && !m_pause.isActive(); }

protected:
    void documentSwitched() override;
    void layoutChanged(const Diff& changes) override;
    void selectionChanged() override;
    void showEvent(QShowEvent* event) override;

private:
    void rebuild();
    void rebuildSoon();

    OutlineModel* m_model;
    QLineEdit* m_filter;
    OutlineView* m_view;
    Job m_job;
    QTimer m_pause;
    bool m_followsWhenBuilt = false; ///< The selection may name what the old list lacks.
};

} // namespace undercroft
