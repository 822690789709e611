#include "ui/panels/history_panel.h"

#include <QListWidget>
#include <QVBoxLayout>

namespace undercroft {

HistoryPanel::HistoryPanel(Workspace& workspace) : Panel(workspace), m_list(new QListWidget)
{
    m_list->setObjectName(QStringLiteral("history"));
    m_list->setUniformItemSizes(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 8, 0);
    column->addWidget(m_list);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int step) {
        if (document())
            document()->goTo(step);
    });
}

void HistoryPanel::reload()
{
    if (!isVisible() || !document())
        return;
    // Rows are kept where they can be, since a click on one may be what led here.
    const QSignalBlocker showing(m_list);
    const History& history = document()->history();
    int row = 0;
    for (const History::Step& step : history.steps()) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(row == 0 ? tr("Beginning") : step.name);
        item->setForeground(row > history.position() ? palette().placeholderText() : QBrush());
        ++row;
    }
    m_list->model()->removeRows(row, m_list->count() - row);
    m_list->setCurrentRow(history.position());
}

} // namespace undercroft
