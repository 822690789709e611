#include "core/base/text.h"
#include "core/edit/change.h"
#include "core/edit/delete.h"
#include "core/edit/picking.h"
#include "core/edit/pins.h"
#include "core/edit/room_edits.h"
#include "ui/controls/shortcuts.h"
#include "ui/document/weight.h"
#include "ui/tools/selection_edits.h"
#include "ui/tools/stamp_tool.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

namespace undercroft {
namespace {

/// The selected subregions, or else those that hold the selection's rooms, or else the one under the pointer.
std::set<SubregionId> subregionsMeant(Shell& shell)
{
    const Layout& layout = shell.document().layout();
    const Selection& selection = shell.document().selection();
    if (!selection.subregions.empty())
        return selection.subregions;
    std::set<SubregionId> ids;
    for (const RoomId& room : selection.rooms) {
        if (const Subregion* holder = layout.subregionOf(layout.rooms().find(room)))
            ids.insert(holder->id);
    }
    const std::optional<Cell> cell = shell.tools().pointerCell();
    if (const Subregion* under = ids.empty() && cell ? layout.subregions().at(*cell) : nullptr)
        ids.insert(under->id);
    return ids;
}

void selectContents(Shell& shell)
{
    const std::set<SubregionId> ids = subregionsMeant(shell);
    const auto select = [ids](const Layout& layout) -> Result<Edited> {
        if (ids.empty())
            return refusal(Text::tr("Select a subregion first, or point at one"));
        Selection contents;
        for (const Subregion& subregion : layout.subregions()) {
            if (ids.contains(subregion.id))
                contents |= contentsOf(layout, subregion);
        }
        return Edited({layout}, std::move(contents));
    };
    Proposal{.name = Text::tr("Select"), .edit = select, .heavy = isCrowded(shell.document().layout())}
        .applyTo(shell.document());
}

void addSelectCommands(Shell& shell)
{
    constexpr int group = 30;
    shell.addCommand(
        {.id = "edit.selectAll",
         .group = group,
         .text = Text::tr("Select &All"),
         .tip = Text::tr("Select every room and subregion."),
         .shortcuts = standardShortcuts(QKeySequence::SelectAll),
         .run = [&shell] {
             Proposal{.name = Text::tr("Select all"),
                      .edit = [](const Layout& layout) { return Edited({layout}, everything(layout)); },
                      .heavy = isCrowded(shell.document().layout())}
                 .applyTo(shell.document());
         }});
    shell.addCommand({.id = "edit.selectContents",
                      .group = group,
                      .text = Text::tr("Select All in Su&bregion"),
                      .tip = Text::tr("Select the rooms, passages and things of the selected subregion."),
                      .shortcuts = {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_A)},
                      .enabled = [&shell] { return !shell.document().layout().subregions().empty(); },
                      .run = [&shell] { selectContents(shell); }});
}

void addOrientCommands(Shell& shell)
{
    const auto holdsStamp = [&shell] {
        const StampTool& stamp = stampToolOf(shell.tools());
        return &shell.tools().active() == &stamp && stamp.isHolding();
    };
    const auto add = [&](Command command, Orientation orientation) {
        command.group = 40;
        command.enabled = [&shell, holdsStamp] {
            return holdsStamp() || !shell.document().selection().empty();
        };
        command.run = [&shell, holdsStamp, orientation] {
            if (holdsStamp())
                stampToolOf(shell.tools()).orient(orientation);
            else
                orientSelection(shell.document(), orientation);
        };
        shell.addCommand(std::move(command));
    };
    add({.id = "edit.flipX",
         .text = Text::tr("Flip &Horizontally"),
         .tip = Text::tr("Mirror the selection or the stamp left to right."),
         .shortcuts = {Qt::Key_X},
         .icon = "flip-horizontal"},
        flipAcross);
    add({.id = "edit.flipY",
         .text = Text::tr("Flip &Vertically"),
         .tip = Text::tr("Mirror the selection or the stamp top to bottom."),
         .shortcuts = {Qt::Key_Y},
         .icon = "flip-vertical"},
        flipUpsideDown);
    add({.id = "edit.rotate",
         .text = Text::tr("R&otate Right"),
         .tip = Text::tr("Give the selection or the stamp a quarter turn clockwise."),
         .shortcuts = {Qt::Key_Z},
         .icon = "rotate"},
        turnClockwise);
    add({.id = "edit.rotateBack",
         .text = Text::tr("Rotate &Left"),
         .tip = Text::tr("Give the selection or the stamp a quarter turn anticlockwise."),
         .shortcuts = {QKeySequence(Qt::SHIFT | Qt::Key_Z)}},
        turnAnticlockwise);
}

/// The arrow keys do this on the canvas only, so that lists and fields keep theirs.
void addNudgeCommands(Shell& shell)
{
    for (const auto& [id, text, way] : {std::tuple{"edit.nudgeUp", Text::tr("Nudge Up"), Cell{0, -1}},
                                        std::tuple{"edit.nudgeRight", Text::tr("Nudge Right"), Cell{1, 0}},
                                        std::tuple{"edit.nudgeDown", Text::tr("Nudge Down"), Cell{0, 1}},
                                        std::tuple{"edit.nudgeLeft", Text::tr("Nudge Left"), Cell{-1, 0}}}) {
        shell.addCommand(
            {.id = id,
             .menu = Menu::Tools,
             .group = 50,
             .text = text,
             .tip = Text::tr("Move the selection by one cell, as an arrow key does on the canvas."),
             .needs = Needs::Selection,
             .run = [&shell, step = way] { nudgeSelection(shell.document(), step); }});
    }
}

void togglePin(Document& document)
{
    // For a heavy selection, even finding out which of the two it is takes too long here.
    QString name = Text::tr("Pin or unpin");
    if (!isHeavy(document.layout(), document.selection()))
        name = allPinned(document.layout(), document.selection()) ? Text::tr("Unpin") : Text::tr("Pin");
    editSelection(document, name, [](const Layout& layout, const Selection& selection) {
        return setPinned(layout, selection, !allPinned(layout, selection));
    });
}

} // namespace

void installSelecting(Shell& shell)
{
    shell.addCommand(
        {.id = "edit.delete",
         .group = 20,
         .text = Text::tr("&Delete"),
         .tip = Text::tr("Delete the selection; a subregion goes without its rooms."),
         .shortcuts = {Qt::Key_Delete, Qt::Key_Backspace},
         .icon = "delete",
         .needs = Needs::Selection,
         .run = [&shell] { editSelection(shell.document(), Text::tr("Delete"), deleteSelection); }});
    addSelectCommands(shell);
    addOrientCommands(shell);
    addNudgeCommands(shell);
    shell.addCommand({.id = "edit.pin",
                      .group = 50,
                      .text = Text::tr("P&in or Unpin"),
                      .tip = Text::tr("No generator changes what is pinned."),
                      .shortcuts = {Qt::Key_L},
                      .icon = "pin",
                      .needs = Needs::Selection,
                      .run = [&shell] { togglePin(shell.document()); }});
    shell.addCommand(
        {.id = "edit.merge",
         .group = 50,
         .text = Text::tr("&Merge Rooms"),
         .tip = Text::tr("Make one room of selected rooms that touch."),
         .shortcuts = {QKeySequence(Qt::CTRL | Qt::Key_M)},
         .icon = "merge",
         .enabled = [&shell] { return shell.document().selection().rooms.size() > 1; },
         .run = [&shell] { editSelection(shell.document(), Text::tr("Merge rooms"), mergeRooms); }});
}

} // namespace undercroft
