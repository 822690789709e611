#pragma once

#include "ui/tools/tool_host.h"
#include "ui/window/command.h"
#include "ui/window/services.h"

class QAction;
class QDockWidget;

namespace undercroft {

/// The window as a feature sees it: what it can reach, and where it can add itself. Widgets handed over
/// belong to the window.
class Shell {
public:
    /// Panels in one place are tabs of it.
    enum class Place { RightTop, RightMiddle, RightBottom, Below };

    virtual ~Shell() = default;

    /// The parent for dialogs, and the owner or connection context for anything that lasts as long as the
    /// window.
    virtual QWidget& widget() = 0;
    virtual Workspace& workspace() = 0;
    virtual ToolHost& tools() = 0;
    virtual const Services& services() const = 0;

    virtual QAction* addCommand(Command command) = 0;
    /// Null if there is no such command.
    virtual QAction* action(const QString& id) const = 0;
    /// Asks every command's conditions again. Edits, selections, jobs, tools and tabs do so by themselves.
    virtual void refreshCommands() = 0;

    /// It gets the command "view.panel.ID". See docks.h for what can be done with the dock.
    virtual QDockWidget* addPanel(const QString& id, const QString& title, Place place, QWidget* panel) = 0;
    /// Below the selection's own fields. A section hides itself when it has nothing to show.
    virtual void addInspectorSection(QWidget* section) = 0;
    /// At the right end of the status bar.
    virtual void addStatusWidget(QWidget* widget) = 0;
    virtual void setStartPage(QWidget* page) = 0;

    /// Opens a layout or an importable map in a tab, in the background; a failure is shown to the user.
    virtual void openFile(const QString& path) = 0;
    /// A new untitled tab. Unless the layout is blank, it counts as unsaved.
    virtual Document& openUntitled(Layout layout) = 0;

    RecentFiles& recentFiles() const { return *services().recentFiles; }
    /// For commands that need a document.
    Document& document() { return *workspace().document(); }
    Canvas& canvas() { return *workspace().canvas(); }
};

} // namespace undercroft
