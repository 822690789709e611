#include "core/base/text.h"
#include "ui/canvas/canvas.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

namespace undercroft {

void installTools(Shell& shell)
{
    ToolHost& tools = shell.tools();
    for (const ToolEntry& entry : tools.entries()) {
        shell.addCommand(
            {.id = entry.commandId(),
             .menu = Menu::Tools,
             .text = entry.label,
             .tip = entry.tip,
             .shortcuts = entry.shortcut.isEmpty() ? QList<QKeySequence>() : QList{entry.shortcut},
             .icon = entry.id,
             .checked = [&tools, &entry] { return &tools.chosenEntry() == &entry; },
             .run =
                 [&shell, &entry] {
                     shell.tools().choose(entry.id);
                     shell.canvas().setFocus();
                 }});
    }
    shell.addCommand({.id = "edit.cancel",
                      .group = 80,
                      .text = Text::tr("Cancel or Deselect"),
                      .tip = Text::tr("Stop what is under way, or else select nothing."),
                      .shortcuts = {QKeySequence(Qt::Key_Escape)},
                      .run = [&tools] { tools.escape(); },
                      .duringTakeover = true});
}

} // namespace undercroft
