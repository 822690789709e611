#pragma once

#include "ui/controls/shortcuts.h"

#include <QDialog>

class QKeySequenceEdit;
class QLabel;

namespace undercroft {

class ActionList;

/// Lists a window's actions and changes their shortcuts, at once. Keys that are in use move to the new
/// action.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutsDialog(QWidget& window);

private:
    void showCurrent();
    void assign(const Shortcuts& shortcuts);

    QList<QAction*> m_actions;
    ActionList* m_list;
    QKeySequenceEdit* m_keys;
    QLabel* m_note;
};

} // namespace undercroft
