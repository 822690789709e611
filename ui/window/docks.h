#pragma once

#include "ui/window/shell.h"

#include <QMainWindow>

#include <map>

namespace undercroft {

/// Shows a dock, in front of those that share its place.
void bringForward(QDockWidget& dock);
/// Puts a widget in the row above a dock's panel, after the title.
void addToHeading(QDockWidget& dock, QWidget* widget);

/// Where a window's panels stand, by default and as the user left them. They are away while there is no
/// document.
class Docks {
public:
    explicit Docks(QMainWindow& window);

    QDockWidget* add(const QString& id, const QString& title, Shell::Place place, QWidget* panel);
    /// Back to the default arrangement.
    void reset();
    void show();
    void hide();
    /// Keeps the arrangement for the next run.
    void remember();

private:
    void showTitles();

    QMainWindow& m_window;
    std::map<Shell::Place, QList<QDockWidget*>> m_docks;
    bool m_shown = false;
};

} // namespace undercroft
