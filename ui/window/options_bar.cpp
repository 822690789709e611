#include "ui/window/options_bar.h"

#include "ui/controls/labels.h"
#include "ui/window/shell.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>

namespace undercroft {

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
            sibling->setDefaultAction(m_shell.action(entry.commandId()));
            sibling->setFocusPolicy(Qt::NoFocus);
            row->addWidget(sibling);
        }
    }
    row->addWidget(titleLabel(tools.activeTitle()));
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
