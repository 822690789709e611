#pragma once

#include <QFrame>
#include <QPointer>
#include <QToolBar>

class QStackedWidget;

namespace undercroft {

class Shell;

/// The row of the commands that are used most. Both bars need every command to exist already.
QToolBar* createCommandBar(const Shell& shell);
/// A button for each tool, or for each group of tools.
QToolBar* createToolStrip(Shell& shell);

/// Above the canvas: the active tool's name, the other tools of its group, and its options.
class OptionsBar : public QFrame {
    Q_OBJECT

public:
    explicit OptionsBar(Shell& shell);
    void showActiveTool();

private:
    QWidget* createPage();

    Shell& m_shell;
    QStackedWidget* m_pages;
    QHash<QString, QWidget*> m_pageOfTool;
    QPointer<QWidget> m_guestPage;
};

} // namespace undercroft
