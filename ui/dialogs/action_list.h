#pragma once

#include <QWidget>

class QAction;
class QLineEdit;
class QTreeWidget;

namespace undercroft {

/// Actions with their menus and shortcuts, under a filter. The arrow keys move in the list while typing.
class ActionList : public QWidget {
    Q_OBJECT

public:
    explicit ActionList(QList<QAction*> actions);

    /// Null when the filter leaves none.
    QAction* current() const;
    /// Reads the actions' shortcuts again.
    void refresh();

signals:
    void currentChanged();
    /// By Enter or a double click.
    void chosen(QAction* action);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyFilter();

    QList<QAction*> m_actions;
    QLineEdit* m_filter;
    QTreeWidget* m_list;
};

} // namespace undercroft
