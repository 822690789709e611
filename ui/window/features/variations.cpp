#include "core/base/text.h"
#include "ui/panels/generation/variations_panel.h"
#include "ui/window/docks.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QDockWidget>

namespace undercroft {

void installVariations(Shell& shell)
{
    auto* panel = new VariationsPanel(shell.workspace());
    QDockWidget* dock = shell.addPanel("variations", Text::tr("Variations"), Shell::Place::Below, panel);
    shell.tools().disableDuringTakeover(*panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &VariationsPanel::setShown);
    shell.addCommand(
        {.id = "generate.variations",
         .menu = Menu::Generate,
         .text = Text::tr("&Variations"),
         .tip = Text::tr("Show candidates for the selected room or subregion, or for the whole map."),
         .shortcuts = {QKeySequence("Shift+R")},
         .icon = "variations",
         .run = [dock, panel] {
             bringForward(*dock);
             panel->setShown(true);
             panel->roll();
         }});
}

} // namespace undercroft
