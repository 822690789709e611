#pragma once

#include "ui/tools/workspace.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace undercroft {

/// The middle of the window: the open documents as tabs, each with its canvas, or the start page. It owns
/// them, and keeps the workspace on the one in front.
class DocumentTabs : public QWidget {
    Q_OBJECT

public:
    /// `optionsBar` stands between the tabs and the canvas.
    DocumentTabs(Workspace& workspace, QWidget* optionsBar);
    ~DocumentTabs() override;

    void setStartPage(QWidget* page);
    /// In the order of their tabs.
    QList<Document*> documents() const;
    Document& add(std::unique_ptr<Document> document);
    void bringToFront(const Document& document);
    /// Moves by so many tabs, going round.
    void cycle(int steps);
    /// Without asking.
    void remove(const Document& document);

signals:
    void closeRequested(undercroft::Document& document);

private:
    struct Tab {
        std::unique_ptr<Document> document;
        std::unique_ptr<Canvas> canvas; ///< After the document, so that it goes first.
    };

    int indexOf(const Document& document) const;
    void showTab(int index);
    void relabel(const Document& document);

    Workspace& m_workspace;
    QTabBar* m_bar;
    QWidget* m_optionsBar;
    QStackedWidget* m_pages;
    std::vector<Tab> m_tabs;
};

} // namespace undercroft
