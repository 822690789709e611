#pragma once

#include "ui/window/command.h"

#include <QObject>

#include <deque>

class QAction;
class QMenuBar;

namespace undercroft {

class ToolHost;
class Workspace;

/// A window's commands as actions: it fills the menus and keeps each action enabled and checked as it should
/// be.
class CommandSet : public QObject {
    Q_OBJECT

public:
    CommandSet(QWidget& window, Workspace& workspace, ToolHost& tools);

    QAction* add(Command command);
    QAction* action(const QString& id) const;
    /// Once, when every command has been added. The window gets the actions too, in the order of the menus.
    void fillMenus(QMenuBar& bar);
    void refresh();

signals:
    void aboutToRun();

private:
    struct Entry {
        Command command;
        QAction* action = nullptr;
    };

    bool isEnabled(const Command& command) const;

    QWidget& m_window;
    Workspace& m_workspace;
    ToolHost& m_tools;
    std::deque<Entry> m_entries;
};

} // namespace undercroft
