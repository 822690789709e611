#pragma once

#include "ui/canvas/analysis/drawing_overlay.h"
#include "ui/panels/panel.h"
#include "ui/panels/problems/problems_model.h"

class QTreeView;

namespace undercroft {

/// Lists what the current document's check found. The chosen row is marked on the map, with its evidence.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

    /// Null until the current document has been checked.
    const std::shared_ptr<const Checked>& checked() const { return m_model.checked(); }

    /// Marks the row after the one that is marked, or the one before, going round at the end.
    void showNext(int step);
    void hideEvidence() { showRow(-1); }
    /// For the marked problem.
    bool canFix() const;
    void fix();
    /// While something else has the canvas, the layout must stay as it is.
    void setFixesEnabled(bool enabled) { m_fixesEnabled = enabled; }

signals:
    /// There is a new report, or none.
    void checkedChanged();
    void shownRowChanged();

private:
    enum class View { Stays, MovesToIt };

    void documentSwitched() override;
    void setChecked(std::shared_ptr<const Checked> checked);
    void onClick(const QModelIndex& index);
    void showRow(int row);
    void drawEvidence(View view);

    ProblemsModel m_model;
    QTreeView* m_list;
    DrawingOverlay m_evidence;
    Job m_tracing;
    QMetaObject::Connection m_following;
    bool m_fixesEnabled = true;
};

} // namespace undercroft
