#include "core/base/text.h"
#include "core/edit/clip_layout.h"
#include "core/edit/delete.h"
#include "core/edit/paste.h"
#include "core/formats/layout_file.h"
#include "ui/controls/shortcuts.h"
#include "ui/tools/selection_edits.h"
#include "ui/tools/stamp_tool.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QWidget>

namespace undercroft {
namespace {

/// A selection travels as the text of a layout file, so it crosses between windows and can be kept as a file.
QString clipboardText(const Layout& layout, const Selection& selection)
{
    return QString::fromUtf8(writeLayout(layoutFromClip(Clip::of(layout, selection))));
}

Result<Clip> clipFromText(const QString& text)
{
    if (!text.contains(QLatin1StringView("undercroft")))
        return refusal(Text::tr("The clipboard holds no part of a layout"));
    return readLayout(text.toUtf8(), Text::tr("The clipboard")).transform(clipFromLayout);
}

void copyToClipboard(Document& document, Job& job)
{
    const auto publish = [](const QString& text) { QGuiApplication::clipboard()->setText(text); };
    job.cancel();
    if (!isHeavy(document.layout(), document.selection()))
        return publish(clipboardText(document.layout(), document.selection()));
    job.start([layout = document.layout(), selection = document.selection()](
                  const Progress&) { return clipboardText(layout, selection); },
              publish);
}

void holdForPasting(Shell& shell, Result<Clip> clip)
{
    if (!shell.workspace().document())
        return;
    if (!clip)
        return shell.document().refuse(clip.error());
    if (clip->empty())
        return shell.document().note(Text::tr("The layout on the clipboard is empty."));
    stampToolOf(shell.tools()).holdPasted(std::move(*clip));
    shell.tools().choose(stampToolId);
}

void pasteFromClipboard(Shell& shell, Job& job)
{
    // Rows are written as counts, so even this much text can hold millions of cells.
    constexpr qsizetype longestReadAtOnce = 10'000;
    const QString text = QGuiApplication::clipboard()->text();
    job.cancel();
    if (text.size() <= longestReadAtOnce)
        return holdForPasting(shell, clipFromText(text));
    job.start([text](const Progress&) { return clipFromText(text); },
              [&shell](Result<Clip> clip) { holdForPasting(shell, std::move(clip)); });
}

} // namespace

void installClipboard(Shell& shell)
{
    constexpr int group = 20;
    auto* copying = new Job(&shell.widget());
    auto* pasting = new Job(&shell.widget());
    shell.addCommand({.id = "edit.cut",
                      .group = group,
                      .text = Text::tr("Cu&t"),
                      .tip = Text::tr("Copy the selection and delete it."),
                      .shortcuts = standardShortcuts(QKeySequence::Cut),
                      .icon = "cut",
                      .needs = Needs::Selection,
                      .run = [&shell, copying] {
                          copyToClipboard(shell.document(), *copying);
                          editSelection(shell.document(), Text::tr("Cut"), deleteSelection);
                      }});
    shell.addCommand({.id = "edit.copy",
                      .group = group,
                      .text = Text::tr("&Copy"),
                      .tip = Text::tr("Copy the selection, with its passages and things."),
                      .shortcuts = standardShortcuts(QKeySequence::Copy),
                      .icon = "copy",
                      .needs = Needs::Selection,
                      .run = [&shell, copying] { copyToClipboard(shell.document(), *copying); }});
    shell.addCommand({.id = "edit.paste",
                      .group = group,
                      .text = Text::tr("&Paste"),
                      .tip = Text::tr("Hold what was copied under the pointer; a click puts it down."),
                      .shortcuts = standardShortcuts(QKeySequence::Paste),
                      .icon = "paste",
                      .run = [&shell, copying, pasting] {
                          if (copying->isRunning())
                              shell.document().note(Text::tr("Still copying; paste again in a moment."));
                          else
                              pasteFromClipboard(shell, *pasting);
                      }});
    shell.addCommand({.id = "edit.duplicate",
                      .group = group,
                      .text = Text::tr("Duplicat&e"),
                      .tip = Text::tr("Put a copy of the selection beside it."),
                      .shortcuts = {QKeySequence(Qt::CTRL | Qt::Key_D)},
                      .icon = "duplicate",
                      .needs = Needs::Selection,
                      .run = [&shell] {
                          editSelection(
                              shell.document(), Text::tr("Duplicate"),
                              [seed = freshSeed()](const Layout& layout, const Selection& selection) {
                                  return duplicateSelection(layout, selection, seed);
                              });
                      }});
}

} // namespace undercroft
