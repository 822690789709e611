#include "core/base/text.h"
#include "ui/controls/labels.h"
#include "ui/controls/shortcuts.h"
#include "ui/panels/history_panel.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QAction>

namespace undercroft {

void installHistory(Shell& shell)
{
    QAction* undo = shell.addCommand({.id = "edit.undo",
                                      .text = Text::tr("&Undo"),
                                      .tip = Text::tr("Take back the last change."),
                                      .shortcuts = standardShortcuts(QKeySequence::Undo),
                                      .icon = "undo",
                                      .enabled = [&shell] { return shell.document().history().canUndo(); },
                                      .run = [&shell] { shell.document().undo(); },
                                      .repeats = true});
    QAction* redo =
        shell.addCommand({.id = "edit.redo",
                          .text = Text::tr("&Redo"),
                          .tip = Text::tr("Make the change again."),
                          .shortcuts = standardShortcuts(
                              QKeySequence::Redo, {QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")}),
                          .icon = "redo",
                          .enabled = [&shell] { return shell.document().history().canRedo(); },
                          .run = [&shell] { shell.document().redo(); },
                          .repeats = true});
    // The menu names the step; the toolbar keeps its short words.
    undo->setIconText(undo->iconText());
    redo->setIconText(redo->iconText());
    const auto nameSteps = [&shell, undo, redo] {
        const Document* document = shell.workspace().document();
        const History* history = document ? &document->history() : nullptr;
        const auto named = [history](const QString& pattern, bool exists, int offset) {
            const QString step = exists ? history->steps()[history->position() + offset].name : QString();
            return filled(pattern, plainCaption(step)).trimmed();
        };
        undo->setText(named(Text::tr("&Undo %1"), history && history->canUndo(), 0));
        redo->setText(named(Text::tr("&Redo %1"), history && history->canRedo(), 1));
    };
    QObject::connect(&shell.workspace(), &Workspace::statusChanged, undo, nameSteps);
    QObject::connect(&shell.workspace(), &Workspace::switched, undo, nameSteps);

    shell.addPanel("history", Text::tr("History"), Shell::Place::RightMiddle,
                   new HistoryPanel(shell.workspace()));
}

} // namespace undercroft
