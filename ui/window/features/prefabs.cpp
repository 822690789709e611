#include "core/base/text.h"
#include "core/edit/clip_layout.h"
#include "ui/canvas/canvas.h"
#include "ui/panels/prefab_panel.h"
#include "ui/tools/stamp_tool.h"
#include "ui/window/docks.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QDockWidget>

namespace undercroft {

void installPrefabs(Shell& shell)
{
    auto* panel = new PrefabPanel(shell.workspace());
    QDockWidget* dock = shell.addPanel("prefabs", Text::tr("Prefabs"), Shell::Place::RightMiddle, panel);
    QObject::connect(&stampToolOf(shell.tools()), &StampTool::prefabWanted, dock,
                     [dock] { bringForward(*dock); });
    QObject::connect(panel, &PrefabPanel::picked, panel, [&shell](const Prefab& prefab) {
        stampToolOf(shell.tools()).holdPrefab(prefab.name, clipFromLayout(*prefab.layout));
        shell.tools().choose(stampToolId);
        shell.refreshCommands();
        shell.canvas().setFocus();
    });
    QObject::connect(panel, &PrefabPanel::openRequested, panel,
                     [&shell](const QString& path) { shell.openFile(path); });

    shell.addCommand({.id = "edit.savePrefab",
                      .group = 50,
                      .text = Text::tr("Save as Pre&fab…"),
                      .tip = Text::tr("Keep the selection in the prefab library, to stamp into any layout."),
                      .icon = "stamp",
                      .enabled = [&shell] { return !shell.document().selection().rooms.empty(); },
                      .run =
                          [panel, dock] {
                              panel->saveSelection();
                              bringForward(*dock);
                          }});
}

} // namespace undercroft
