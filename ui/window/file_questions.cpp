#include "ui/window/file_questions.h"

#include "core/base/text.h"
#include "ui/controls/messages.h"

namespace undercroft {

ClosingAnswer askBeforeClosing(QWidget* window, const QString& title)
{
    return ClosingAnswer(
        ask(window, {.title = Text::tr("Unsaved changes"),
                     .text = filled(Text::tr("Save the changes to %1?"), title),
                     .answers = {Text::tr("&Save"), Text::tr("&Discard"), Text::tr("Cancel")}}));
}

ConflictAnswer askBeforeSavingOver(QWidget* window, const QString& title)
{
    return ConflictAnswer(ask(
        window, {.title = Text::tr("The file has changed"),
                 .text = filled(Text::tr("Another program has changed %1 since it was read here."), title),
                 .answers = {Text::tr("Save &As…"), Text::tr("&Replace It"), Text::tr("Cancel")}}));
}

bool askToReload(QWidget* window, const QString& title)
{
    // It may come while the user is typing, so Enter must be the answer that changes nothing.
    return ask(window, {.title = Text::tr("The file has changed"),
                        .text = filled(Text::tr("Another program has changed %1, which has unsaved changes "
                                                "here. Reloading can be undone."),
                                       title),
                        .answers = {Text::tr("&Reload"), Text::tr("&Keep Mine")},
                        .risky = true}) == 0;
}

bool askToRepair(QWidget* window, const QString& fault, const QStringList& repairs)
{
    return ask(window, {.title = Text::tr("The file needs repair"),
                        .text = filled(Text::tr("%1\n\nA mended copy can be opened, and the file stays as it "
                                                "is until you save. The copy has these changes:"),
                                       fault),
                        .answers = {Text::tr("Open &Mended Copy"), Text::tr("Cancel")},
                        .details = repairs}) == 0;
}

RecoveryAnswer askToRecover(QWidget* window, const QStringList& copies)
{
    return RecoveryAnswer(
        ask(window, {.title = Text::tr("Unsaved work"),
                     .text = Text::tr("Undercroft stopped unexpectedly, and kept this unsaved work:"),
                     .answers = {Text::tr("&Recover"), Text::tr("&Discard"), Text::tr("&Later")},
                     .details = copies}));
}

} // namespace undercroft
