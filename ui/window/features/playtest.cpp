#include "core/base/text.h"
#include "ui/tools/playtest_tool.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QAction>

namespace undercroft {
namespace {

bool isPlaying(Shell& shell)
{
    return qobject_cast<PlaytestTool*>(&shell.tools().active()) != nullptr;
}

void beginPlaytest(Shell& shell, std::optional<Cell> from)
{
    Result<Playtest> playtest = Playtest::begin(shell.document().layout(), from);
    if (!playtest)
        return shell.document().refuse(playtest.error());
    shell.tools().takeOver(std::make_unique<PlaytestTool>(shell.workspace(), std::move(*playtest)),
                           Text::tr("Playtest"));
}

void togglePlaytest(Shell& shell)
{
    if (isPlaying(shell))
        return shell.tools().endTakeover();
    const Layout& layout = shell.document().layout();
    const std::optional<Cell> pointer = shell.tools().pointerCell();
    beginPlaytest(shell, !startOf(layout) && pointer && layout.roomAt(*pointer) ? pointer : std::nullopt);
}

void playFromPointer(Shell& shell)
{
    if (const std::optional<Cell> pointer = shell.tools().pointerCell())
        beginPlaytest(shell, pointer);
    else
        shell.document().note(
            Text::tr("Point at the floor where the walk should begin, and press the shortcut."));
}

} // namespace

void installPlaytest(Shell& shell)
{
    shell.addCommand({.id = "play.start",
                      .menu = Menu::Play,
                      .text = Text::tr("&Playtest"),
                      .tip = Text::tr("Walk the level from its start. Esc returns to the layout."),
                      .shortcuts = {QKeySequence("F5")},
                      .icon = "play",
                      .checked = [&shell] { return isPlaying(shell); },
                      .run = [&shell] { togglePlaytest(shell); },
                      .duringTakeover = true});
    shell.addCommand({.id = "play.fromCursor",
                      .menu = Menu::Play,
                      .text = Text::tr("Playtest from the &Cursor"),
                      .tip = Text::tr("Walk the level from the cell under the pointer."),
                      .shortcuts = {QKeySequence("Shift+F5")},
                      .run = [&shell] { playFromPointer(shell); },
                      .duringTakeover = true});
}

} // namespace undercroft
