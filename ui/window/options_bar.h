#pragma once

#include <QFrame>
#include <QHash>
#include <QPointer>

class QStackedWidget;

namespace undercroft {

class Shell;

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
