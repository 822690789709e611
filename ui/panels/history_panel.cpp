#include "ui/panels/history_panel.h"

#include <QListView>
#include <QScopedValueRollback>
#include <QStringListModel>
#include <QVBoxLayout>

namespace undercroft {

HistoryPanel::HistoryPanel(Workspace& workspace)
    : Panel(workspace), m_names(new QStringListModel(this)), m_list(new QListView)
{
    m_list->setObjectName(QStringLiteral("history"));
    m_list->setModel(m_names);
    m_list->setUniformItemSizes(true);
    m_list->setSpacing(1);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 8, 0);
    column->addWidget(m_list);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& step) {
                if (!m_reloading && document())
                    document()->goTo(step.row());
            });
}

void HistoryPanel::reload()
{
    if (!isVisible() || !document())
        return;
    const QScopedValueRollback reloading(m_reloading, true);
    const History& history = document()->history();
    QStringList names;
    for (const History::Step& step : history.steps())
        names << (names.isEmpty() ? tr("Beginning") : step.name);
    if (names != m_names->stringList())
        m_names->setStringList(names);
    m_list->setCurrentIndex(m_names->index(history.position()));
}

} // namespace undercroft
