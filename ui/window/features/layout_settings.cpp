#include "core/base/text.h"
#include "ui/dialogs/resize_dialog.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QWidget>

namespace undercroft {

void installLayoutSettings(Shell& shell)
{
    shell.addCommand({.id = "edit.rename",
                      .group = 80,
                      .text = Text::tr("Re&name"),
                      .tip = Text::tr("Type a name for the selection."),
                      .shortcuts = {QKeySequence(Qt::Key_F2)},
                      .enabled =
                          [&shell] {
                              // Passages have no names.
                              const Selection& selection = shell.document().selection();
                              return selection.size() > std::ssize(selection.passages);
                          },
                      .run = [&shell] { emit shell.workspace().renameRequested(); }});
    shell.addCommand(
        {.id = "edit.settings",
         .group = 90,
         .text = Text::tr("La&yout Settings"),
         .tip = Text::tr("Show the layout's name, walls, recipe and properties in the inspector."),
         .icon = "settings",
         .run = [&shell] {
             shell.document().setSelection({});
             emit shell.workspace().renameRequested();
         }});
    shell.addCommand({.id = "edit.resize",
                      .group = 90,
                      .text = Text::tr("Resi&ze Map…"),
                      .tip = Text::tr("Make the map larger or smaller."),
                      .run = [&shell] { askToResize(shell.document(), &shell.widget()); }});
    shell.addCommand({.id = "edit.crop",
                      .group = 90,
                      .text = Text::tr("Crop to Content…"),
                      .tip = Text::tr("Shrink the map to its rooms."),
                      .run = [&shell] { askToCrop(shell.document(), &shell.widget()); }});
}

} // namespace undercroft
