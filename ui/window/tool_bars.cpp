#include "ui/window/tool_bars.h"

#include "core/base/text.h"
#include "ui/controls/controls.h"
#include "ui/window/shell.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>

namespace undercroft {
namespace {

QAction* actionOfTool(const Shell& shell, const ToolEntry& entry)
{
    return shell.action(QStringLiteral("tool.") + entry.id);
}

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
                           "generate.connect", "play.start", "file.export"}) {
        if (QAction* action = shell.action(id))
            bar->addAction(action);
    }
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
        QAction* action = actionOfTool(shell, entry);
        if (std::exchange(previousGroup, entry.group) == entry.group && !entry.group.isEmpty())
            continue;
        strip->addAction(action);
        if (entry.group.isEmpty())
            continue;
        // A group's button stands for the member that was used last.
        QObject::connect(&tools, &ToolHost::activeChanged, strip,
                         [&shell, strip, action, group = entry.group]() mutable {
                             const ToolEntry& chosen = shell.tools().chosenEntry();
                             if (QAction* member = actionOfTool(shell, chosen);
                                 chosen.group == group && member != action) {
                                 strip->insertAction(action, member);
                                 strip->removeAction(std::exchange(action, member));
                             }
                         });
    }
    return strip;
}

OptionsBar::OptionsBar(Shell& shell) : m_shell(shell), m_pages(new QStackedWidget)
{
    setObjectName(QStringLiteral("optionsBar"));
    // A tool with many options must not force the window wider.
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFixedHeight(fontMetrics().height() + 22);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_pages);
    connect(&shell.tools(), &ToolHost::activeChanged, this, &OptionsBar::showActiveTool);
}

void OptionsBar::showActiveTool()
{
    if (m_guestPage)
        std::exchange(m_guestPage, nullptr)->deleteLater();
    if (m_shell.tools().isTakenOver()) {
        m_guestPage = createPage();
        return m_pages->setCurrentWidget(m_guestPage);
    }
    QWidget*& page = m_pageOfTool[m_shell.tools().chosenEntry().id];
    if (!page)
        page = createPage();
    m_pages->setCurrentWidget(page);
}

QWidget* OptionsBar::createPage()
{
    const ToolHost& tools = m_shell.tools();
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(12, 0, 12, 0);
    row->setSpacing(10);

    const QString group = tools.isTakenOver() ? QString() : tools.chosenEntry().group;
    for (const ToolEntry& entry : tools.entries()) {
        if (!group.isEmpty() && entry.group == group) {
            auto* sibling = new QToolButton;
            sibling->setDefaultAction(actionOfTool(m_shell, entry));
            sibling->setFocusPolicy(Qt::NoFocus);
            row->addWidget(sibling);
        }
    }
    QLabel* title = plainLabel(tools.activeTitle());
    QFont bold = title->font();
    bold.setWeight(QFont::DemiBold);
    title->setFont(bold);
    row->addWidget(title);
    row->addSpacing(6);
    for (QWidget* option : tools.active().createOptions())
        row->addWidget(option);
    row->addStretch(1);

    // In a narrow window the options scroll, where they would otherwise be squeezed past reading.
    page->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    auto* scroller = new QScrollArea;
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    m_pages->addWidget(scroller);
    return scroller;
}

} // namespace undercroft
