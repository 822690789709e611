#include "ui/window/tool_bars.h"

#include "core/base/text.h"
#include "ui/window/shell.h"

namespace undercroft {
namespace {

QToolBar* fixedBar(const QString& name, const QString& title)
{
    auto* bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    return bar;
}

} // namespace

QToolBar* createCommandBar(const Shell& shell)
{
    QToolBar* bar = fixedBar(QStringLiteral("commandBar"), Text::tr("Commands"));
    bar->setToolButtonStyle(Qt::ToolButtonTextOnly);
    for (const char* id : {"edit.undo", "edit.redo", "generate.all", "generate.reroll", "generate.variations",
                           "generate.connect", "play.start", "file.export"})
        bar->addAction(shell.action(id));
    bar->widgetForAction(shell.action("generate.all"))->setProperty("primary", true);
    return bar;
}

QToolBar* createToolStrip(Shell& shell)
{
    QToolBar* strip = fixedBar(QStringLiteral("toolStrip"), Text::tr("Tools"));
    strip->setIconSize({22, 22});
    ToolHost& tools = shell.tools();
    QString previousGroup;
    for (const ToolEntry& entry : tools.entries()) {
        QAction* action = shell.action(entry.commandId());
        if (std::exchange(previousGroup, entry.group) == entry.group && !entry.group.isEmpty())
            continue;
        strip->addAction(action);
        if (entry.group.isEmpty())
            continue;
        // A group's button stands for the member that was used last.
        QObject::connect(&tools, &ToolHost::activeChanged, strip,
                         [&shell, strip, action, group = entry.group]() mutable {
                             const ToolEntry& chosen = shell.tools().chosenEntry();
                             if (QAction* member = shell.action(chosen.commandId());
                                 chosen.group == group && member != action) {
                                 strip->insertAction(action, member);
                                 strip->removeAction(std::exchange(action, member));
                             }
                         });
    }
    return strip;
}

} // namespace undercroft
