#include "core/base/text.h"
#include "ui/dialogs/command_palette.h"
#include "ui/dialogs/shortcuts_dialog.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QMessageBox>

namespace undercroft {

void installHelp(Shell& shell)
{
    shell.addCommand({.id = "help.palette",
                      .menu = Menu::Help,
                      .text = Text::tr("&Command Palette…"),
                      .tip = Text::tr("Find any command by typing its name."),
                      .shortcuts = {QKeySequence("Ctrl+Shift+P")},
                      .icon = "search",
                      .needs = Needs::Nothing,
                      .run = [&shell] { showCommandPalette(shell.widget()); }});
    shell.addCommand({.id = "help.shortcuts",
                      .menu = Menu::Help,
                      .text = Text::tr("&Shortcuts…"),
                      .tip = Text::tr("See and change the keys of every command."),
                      .needs = Needs::Nothing,
                      .run = [&shell] { ShortcutsDialog(shell.widget()).exec(); }});
    shell.addCommand({.id = "help.about",
                      .menu = Menu::Help,
                      .group = 10,
                      .text = Text::tr("&About Undercroft"),
                      .tip = Text::tr("Show the version."),
                      .needs = Needs::Nothing,
                      .run = [&shell] {
                          QMessageBox::about(
                              &shell.widget(), Text::tr("About Undercroft"),
                              filled(Text::tr("Undercroft %1, on Qt %2.\nA dungeon level editor that "
                                              "draws and generates."),
                                     QStringLiteral(UNDERCROFT_VERSION), QString(qVersion())));
                      }});
}

} // namespace undercroft
