#include "ui/panels/outline/outline_panel.h"

#include "ui/panels/outline/outline_view.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace undercroft {

OutlinePanel::OutlinePanel(Workspace& workspace)
    : Panel(workspace),
      m_model(new OutlineModel(this)),
      m_filter(new QLineEdit),
      m_view(new OutlineView(*m_model, workspace))
{
    m_filter->setObjectName("outlineFilter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the outline"));
    m_filter->setToolTip(tr("Words to look for: a name, a shape, a kind of thing, \"kept\" or \"pinned\"."));
    m_filter->setClearButtonEnabled(true);
    connect(m_filter, &QLineEdit::textChanged, this, [this] {
        m_followsWhenBuilt = true;
        rebuildSoon();
    });
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        // What matched is the first row with nothing under it.
        int row = 0;
        while (row < m_model->rowCount() && m_model->entryAt(row).descendants > 0)
            ++row;
        m_view->setFocus();
        m_view->choose(row);
    });

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &OutlinePanel::rebuild);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 2, 10, 4);
    column->setSpacing(4);
    column->addWidget(m_filter);
    column->addWidget(m_view);
}

void OutlinePanel::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void OutlinePanel::documentSwitched()
{
    m_job.cancel();
    m_model->clear();
    m_followsWhenBuilt = true;
    rebuild();
}

void OutlinePanel::layoutChanged(const Diff& changes)
{
    if (changes.subregions || !changes.rooms.empty() || !changes.things.empty())
        rebuildSoon();
}

void OutlinePanel::selectionChanged()
{
    m_followsWhenBuilt = !isCurrent() || !isVisible();
    if (m_followsWhenBuilt)
        m_view->viewport()->update();
    else
        m_view->followSelection();
}

void OutlinePanel::showEvent(QShowEvent* /*event*/)
{
    rebuild();
}

void OutlinePanel::rebuildSoon()
{
    // A long list waits for a pause in the edits or the typing, so that they cost the same on any map.
    constexpr int roomsPerMillisecond = 500;
    m_job.cancel();
    m_pause.start(document() ? document()->layout().rooms().size() / roomsPerMillisecond : 0);
}

void OutlinePanel::rebuild()
{
    if (!document() || !isVisible())
        return;
    m_job.start([layout = document()->layout(), filter = m_filter->text()](
                    const Progress& progress) { return outlineTree(layout, filter, progress); },
                [this](OutlineTree tree) {
                    m_view->showTree(std::move(tree));
                    if (std::exchange(m_followsWhenBuilt, false))
                        m_view->followSelection();
                });
}

} // namespace undercroft
