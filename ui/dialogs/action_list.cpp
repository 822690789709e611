#include "ui/dialogs/action_list.h"

#include "ui/controls/keys.h"
#include "ui/controls/shortcuts.h"

#include <QAction>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace undercroft {
namespace {

enum ActionColumn { NameColumn, MenuColumn, KeysColumn };

QString menuTitleOf(const QAction& action)
{
    for (const QObject* holder : action.associatedObjects()) {
        if (const auto* menu = qobject_cast<const QMenu*>(holder))
            return menu->menuAction()->iconText();
    }
    return {};
}

} // namespace

ActionList::ActionList(QList<QAction*> actions)
    : m_actions(std::move(actions)), m_filter(new QLineEdit), m_list(new QTreeWidget)
{
    m_filter->setObjectName("filter");
    m_filter->setPlaceholderText(tr("Type a command"));
    m_filter->installEventFilter(this);
    m_list->setObjectName("actions");
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    for (const QAction* action : std::as_const(m_actions)) {
        auto* item = new QTreeWidgetItem(m_list, {action->iconText(), menuTitleOf(*action)});
        item->setToolTip(NameColumn, action->statusTip());
        item->setForeground(MenuColumn, palette().placeholderText());
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_filter);
    column->addWidget(m_list);
    setFocusProxy(m_filter);

    connect(m_filter, &QLineEdit::textChanged, this, &ActionList::applyFilter);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ActionList::currentChanged);
    connect(m_list, &QTreeWidget::itemActivated, this, [this] { emit chosen(current()); });
    refresh();
    applyFilter();
}

QAction* ActionList::current() const
{
    return m_actions.value(m_list->indexOfTopLevelItem(m_list->currentItem()));
}

void ActionList::refresh()
{
    for (int row = 0; row < m_actions.size(); ++row)
        m_list->topLevelItem(row)->setText(KeysColumn, shortcutText(*m_actions[row]));
}

void ActionList::applyFilter()
{
    const QString typed = m_filter->text().simplified();
    QTreeWidgetItem* best = nullptr;
    const auto begins = [&](const QTreeWidgetItem* item) {
        return item->text(NameColumn).startsWith(typed, Qt::CaseInsensitive);
    };
    for (int row = 0; row < m_actions.size(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const QString words = item->text(MenuColumn) + u' ' + item->text(NameColumn);
        item->setHidden(!std::ranges::all_of(typed.split(u' '), [&](const QString& word) {
            return words.contains(word, Qt::CaseInsensitive);
        }));
        if (!item->isHidden() && (!best || (begins(item) && !begins(best))))
            best = item;
    }
    m_list->setCurrentItem(best);
}

bool ActionList::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const int key = press.key();
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        return QCoreApplication::sendEvent(m_list, event);
    if (!isEnter(press))
        return false;
    if (current())
        emit chosen(current());
    return true;
}

} // namespace undercroft
