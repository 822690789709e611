#include "core/base/text.h"
#include "ui/canvas/canvas.h"
#include "ui/controls/shortcuts.h"
#include "ui/controls/theme.h"
#include "ui/window/features.h"
#include "ui/window/main_window.h"

#include <QSettings>

namespace undercroft {
namespace {

void addZoomCommands(Shell& shell)
{
    const auto add = [&shell](Command command, void (Canvas::*zoom)()) {
        command.menu = Menu::View;
        command.run = [&shell, zoom] { (shell.canvas().*zoom)(); };
        command.repeats = command.duringTakeover = true;
        shell.addCommand(std::move(command));
    };
    add({.id = "view.zoomIn",
         .text = Text::tr("Zoom &In"),
         .tip = Text::tr("Look closer."),
         .shortcuts = {QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")},
         .icon = "zoom-in"},
        &Canvas::zoomIn);
    add({.id = "view.zoomOut",
         .text = Text::tr("Zoom &Out"),
         .tip = Text::tr("See more of the map."),
         .shortcuts = {QKeySequence("Ctrl+-")},
         .icon = "zoom-out"},
        &Canvas::zoomOut);
    add({.id = "view.fit",
         .text = Text::tr("&Fit the Map"),
         .tip = Text::tr("Show the whole map."),
         .shortcuts = {QKeySequence("Ctrl+/")},
         .icon = "zoom-fit"},
        &Canvas::zoomToFit);
    add({.id = "view.actualSize",
         .text = Text::tr("&Actual Size"),
         .tip = Text::tr("Zoom to 100%: 16 pixels a cell."),
         .shortcuts = {QKeySequence("Ctrl+0")}},
        &Canvas::zoomActual);
}

void addGridCommand(Shell& shell)
{
    static constexpr auto gridKey = "grid";
    QObject::connect(&shell.workspace(), &Workspace::switched, &shell.widget(), [&shell] {
        if (Canvas* canvas = shell.workspace().canvas())
            canvas->setGridVisible(QSettings().value(gridKey, true).toBool());
    });
    shell.addCommand({.id = "view.grid",
                      .menu = Menu::View,
                      .group = 10,
                      .text = Text::tr("&Grid"),
                      .tip = Text::tr("Show the cells on the floor."),
                      .shortcuts = {QKeySequence("Ctrl+G")},
                      .checked = [&shell] { return shell.canvas().isGridVisible(); },
                      .run =
                          [&shell] {
                              shell.canvas().setGridVisible(!shell.canvas().isGridVisible());
                              QSettings().setValue(gridKey, shell.canvas().isGridVisible());
                          },
                      .duringTakeover = true});
}

} // namespace

void installView(MainWindow& window)
{
    addZoomCommands(window);
    addGridCommand(window);
    window.addCommand({.id = "view.resetPanels",
                       .menu = Menu::View,
                       .group = 85,
                       .text = Text::tr("Re&set Panels"),
                       .tip = Text::tr("Put every panel back in its place."),
                       .run = [&window] { window.docks().reset(); }});
    window.addCommand(
        {.id = "view.lightTheme",
         .menu = Menu::View,
         .group = 85,
         .text = Text::tr("&Light Theme"),
         .tip = Text::tr("Switch between the dark and the light theme."),
         .needs = Needs::Nothing,
         .checked = [] { return currentTheme() == Theme::Light; },
         .run = [] { chooseTheme(currentTheme() == Theme::Light ? Theme::Dark : Theme::Light); }});
    const auto severalTabs = [&window] { return window.tabs().documents().size() > 1; };
    window.addCommand({.id = "view.nextTab",
                       .menu = Menu::View,
                       .group = 90,
                       .text = Text::tr("&Next Tab"),
                       .tip = Text::tr("Go to the next open layout."),
                       .shortcuts = standardShortcuts(QKeySequence::NextChild),
                       .enabled = severalTabs,
                       .run = [&window] { window.tabs().cycle(1); }});
    window.addCommand(
        {.id = "view.previousTab",
         .menu = Menu::View,
         .group = 90,
         .text = Text::tr("&Previous Tab"),
         .tip = Text::tr("Go to the previous open layout."),
         .shortcuts = standardShortcuts(QKeySequence::PreviousChild, {QKeySequence("Ctrl+Shift+Tab")}),
         .enabled = severalTabs,
         .run = [&window] { window.tabs().cycle(-1); }});
}

} // namespace undercroft
