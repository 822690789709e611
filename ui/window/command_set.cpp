#include "ui/window/command_set.h"

#include "ui/controls/icons.h"
#include "ui/controls/shortcuts.h"
#include "ui/tools/tool_host.h"

#include <QAction>
#include <QMenuBar>

namespace undercroft {

CommandSet::CommandSet(QWidget& window, Workspace& workspace, ToolHost& tools)
    : m_window(window), m_workspace(workspace), m_tools(tools)
{
    for (const auto signal : {&Workspace::switched, &Workspace::selectionChanged, &Workspace::statusChanged,
                              &Workspace::jobChanged})
        connect(&workspace, signal, this, &CommandSet::refresh);
    connect(&tools, &ToolHost::activeChanged, this, &CommandSet::refresh);
}

QAction* CommandSet::add(Command command)
{
    Q_ASSERT(!action(command.id));
    auto* added = new QAction(command.text, &m_window);
    added->setObjectName(command.id);
    added->setStatusTip(command.tip);
    added->setCheckable(bool(command.checked));
    added->setAutoRepeat(command.repeats);
    if (!command.icon.isEmpty())
        added->setIcon(command.checked ? toggleIcon(command.icon) : icon(command.icon));
    bindShortcuts(*added, command.shortcuts);

    const Entry& entry = m_entries.emplace_back(Entry{std::move(command), added});
    connect(added, &QAction::triggered, this, [this, &entry] {
        emit aboutToRun();
        if (isEnabled(entry.command) && entry.command.run)
            entry.command.run();
        refresh();
    });
    return added;
}

QAction* CommandSet::action(const QString& id) const
{
    const auto found = std::ranges::find(m_entries, id, [](const Entry& entry) { return entry.command.id; });
    return found == m_entries.end() ? nullptr : found->action;
}

void CommandSet::fillMenus(QMenuBar& bar)
{
    const std::array<std::pair<Menu, QString>, 7> menus{{{Menu::File, tr("&File")},
                                                         {Menu::Edit, tr("&Edit")},
                                                         {Menu::Tools, tr("&Tools")},
                                                         {Menu::View, tr("&View")},
                                                         {Menu::Generate, tr("&Generate")},
                                                         {Menu::Play, tr("&Play")},
                                                         {Menu::Help, tr("&Help")}}};
    for (const auto& [kind, title] : menus) {
        std::map<int, QList<QAction*>> groups;
        for (const Entry& entry : m_entries) {
            if (entry.command.menu == kind)
                groups[entry.command.group] << entry.action;
        }
        QMenu* menu = bar.addMenu(title);
        for (const auto& [group, actions] : groups) {
            menu->addSeparator();
            menu->addActions(actions);
            m_window.addActions(actions);
        }
        connect(menu, &QMenu::aboutToShow, this, &CommandSet::refresh);
    }
}

bool CommandSet::isEnabled(const Command& command) const
{
    const Document* document = m_workspace.document();
    if (command.needs != Needs::Nothing && !document)
        return false;
    if (command.needs == Needs::Selection && document->selection().empty())
        return false;
    return (command.duringTakeover || !m_tools.isTakenOver()) && (!command.enabled || command.enabled());
}

void CommandSet::refresh()
{
    for (const auto& [command, action] : m_entries) {
        action->setEnabled(isEnabled(command));
        if (command.checked)
            action->setChecked((command.needs == Needs::Nothing || m_workspace.document()) &&
                               command.checked());
    }
}

} // namespace undercroft
