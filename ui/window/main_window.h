#pragma once

#include "ui/window/command_set.h"
#include "ui/window/docks.h"
#include "ui/window/document_files.h"

#include <QMainWindow>

namespace undercroft {

class Inspector;
class OptionsBar;

/// The editor's window. It holds the parts together; what it can do comes from the features.
class MainWindow : public QMainWindow, public Shell {
    Q_OBJECT

public:
    /// It opens those files.
    explicit MainWindow(Services services, const QStringList& paths = {});
    ~MainWindow() override;

    DocumentTabs& tabs() { return *m_tabs; }
    DocumentFiles& files() { return m_files; }
    Docks& docks() { return m_docks; }

    QWidget& widget() override { return *this; }
    Workspace& workspace() override { return m_workspace; }
    ToolHost& tools() override { return m_tools; }
    const Services& services() const override { return m_services; }
    QAction* addCommand(Command command) override { return m_commands.add(std::move(command)); }
    QAction* action(const QString& id) const override { return m_commands.action(id); }
    void refreshCommands() override { m_commands.refresh(); }
    QDockWidget* addPanel(const QString& id, const QString& title, Place place, QWidget* panel) override;
    void addInspectorSection(QWidget* section) override;
    void addStatusWidget(QWidget* widget) override;
    void setStartPage(QWidget* page) override { m_tabs->setStartPage(page); }
    void openFile(const QString& path) override { m_files.open(path); }
    Document& openUntitled(Layout layout) override { return m_files.openUntitled(std::move(layout)); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showTitle();
    void showChrome();
    void commitTyping();

    Services m_services;
    Workspace m_workspace;
    ToolHost m_tools{m_workspace};
    CommandSet m_commands{*this, m_workspace, m_tools};
    Docks m_docks{*this};
    OptionsBar* m_optionsBar;
    DocumentTabs* m_tabs;
    DocumentFiles m_files;
    Inspector* m_inspector;
};

} // namespace undercroft
