#include "core/base/text.h"
#include "ui/controls/labels.h"
#include "ui/controls/shortcuts.h"
#include "ui/dialogs/new_layout_dialog.h"
#include "ui/window/features.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDir>
#include <QMenu>

namespace undercroft {
namespace {

void addRecentMenu(MainWindow& window)
{
    auto* menu = new QMenu(&window);
    QObject::connect(menu, &QMenu::aboutToShow, &window, [&window, menu] {
        menu->clear();
        for (const QString& path : window.recentFiles().paths())
            menu->addAction(plainCaption(QDir::toNativeSeparators(path)), &window,
                            [&window, path] { window.openFile(path); });
        menu->addSeparator();
        menu->addAction(Text::tr("&Clear the List"), &window.recentFiles(), &RecentFiles::clear);
    });
    window
        .addCommand({.id = "file.recent",
                     .menu = Menu::File,
                     .text = Text::tr("Open &Recent"),
                     .tip = Text::tr("Open a file that you had open before."),
                     .needs = Needs::Nothing,
                     .enabled = [&window] { return !window.recentFiles().paths().isEmpty(); },
                     .run = [&window, menu] { menu->popup(window.mapToGlobal(window.rect().center() / 2)); }})
        ->setMenu(menu);
}

void openAnotherWindow(const MainWindow& window)
{
    auto* other = new MainWindow(window.services());
    other->setAttribute(Qt::WA_DeleteOnClose);
    other->show();
}

} // namespace

void installFiles(MainWindow& window)
{
    window.addCommand({.id = "file.new",
                       .menu = Menu::File,
                       .text = Text::tr("&New…"),
                       .tip = Text::tr("Start a blank layout."),
                       .shortcuts = {QKeySequence::New},
                       .icon = "new",
                       .needs = Needs::Nothing,
                       .run = [&window] {
                           if (std::optional<Layout> layout = askForNewLayout(&window))
                               window.openUntitled(std::move(*layout));
                       }});
    window.addCommand({.id = "file.open",
                       .menu = Menu::File,
                       .text = Text::tr("&Open…"),
                       .tip = Text::tr("Open a layout, or import another generator's map."),
                       .shortcuts = {QKeySequence::Open},
                       .icon = "open",
                       .needs = Needs::Nothing,
                       .run = [&window] { window.files().chooseAndOpen(); }});
    addRecentMenu(window);
    window.addCommand({.id = "file.save",
                       .menu = Menu::File,
                       .group = 10,
                       .text = Text::tr("&Save"),
                       .tip = Text::tr("Save the layout."),
                       .shortcuts = {QKeySequence::Save},
                       .icon = "save",
                       .run = [&window] { window.files().save(window.document()); },
                       .duringTakeover = true});
    window.addCommand({.id = "file.saveAs",
                       .menu = Menu::File,
                       .group = 10,
                       .text = Text::tr("Save &As…"),
                       .tip = Text::tr("Save the layout under another name."),
                       .shortcuts = {QKeySequence("Ctrl+Shift+S")},
                       .run = [&window] { window.files().saveAs(window.document()); }});
    window.addCommand({.id = "file.newWindow",
                       .menu = Menu::File,
                       .group = 90,
                       .text = Text::tr("New &Window"),
                       .tip = Text::tr("Open another editor window."),
                       .shortcuts = {QKeySequence("Ctrl+Shift+N")},
                       .needs = Needs::Nothing,
                       .run = [&window] { openAnotherWindow(window); }});
    window.addCommand({.id = "file.close",
                       .menu = Menu::File,
                       .group = 90,
                       .text = Text::tr("&Close"),
                       .tip = Text::tr("Close this layout."),
                       .shortcuts = standardShortcuts(QKeySequence::Close, {QKeySequence("Ctrl+W")}),
                       .run = [&window] { window.files().close(window.document()); }});
    window.addCommand({.id = "file.quit",
                       .menu = Menu::File,
                       .group = 90,
                       .text = Text::tr("&Quit"),
                       .tip = Text::tr("Close every window."),
                       .shortcuts = {QKeySequence("Ctrl+Q")},
                       .needs = Needs::Nothing,
                       .run = QApplication::closeAllWindows,
                       .duringTakeover = true});
}

} // namespace undercroft
