#include "core/base/text.h"
#include "ui/panels/minimap_panel.h"
#include "ui/panels/outline/outline_panel.h"
#include "ui/window/docks.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

namespace undercroft {

void installNavigation(Shell& shell)
{
    shell.addPanel("minimap", Text::tr("Minimap"), Shell::Place::RightTop,
                   new MinimapPanel(shell.workspace()));

    auto* outline = new OutlinePanel(shell.workspace());
    QDockWidget* dock = shell.addPanel("outline", Text::tr("Outline"), Shell::Place::RightMiddle, outline);
    shell.addCommand({.id = "view.find",
                      .menu = Menu::View,
                      .group = 70,
                      .text = Text::tr("Find in O&utline"),
                      .tip = Text::tr("Look for a room or a thing by its name, shape or kind."),
                      .shortcuts = {QKeySequence::Find},
                      .icon = "search",
                      .run = [dock, outline] {
                          bringForward(*dock);
                          outline->focusFilter();
                      }});
}

} // namespace undercroft
