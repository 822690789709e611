#include "core/base/text.h"
#include "ui/controls/messages.h"
#include "ui/controls/progress_box.h"
#include "ui/dialogs/export/export_dialog.h"
#include "ui/document/export_queue.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QDir>
#include <QSettings>

namespace undercroft {
namespace {

constexpr int exportGroup = 20;

ExportLog usersExportLog()
{
    return ExportLog(QFileInfo(QSettings().fileName()).dir().filePath("exports.ini"));
}

void showExportProgress(QWidget& window, ExportQueue& queue)
{
    constexpr int steps = 100;
    QProgressDialog* dialog = progressBox(&window, Text::tr("Export"), Text::tr("Exporting…"), steps);
    QObject::connect(dialog, &QProgressDialog::canceled, &queue, &ExportQueue::cancel);
    QObject::connect(&queue, &ExportQueue::progressed, dialog,
                     [dialog](double share) { dialog->setValue(int(share * steps)); });
    QObject::connect(&queue, &QObject::destroyed, dialog, &QObject::deleteLater);
    QObject::connect(&queue, &ExportQueue::finished, dialog, [dialog, &queue] {
        if (!queue.isBusy())
            dialog->deleteLater();
    });
}

void askBeforeExporting(QWidget& window, ExportQueue& queue, const std::vector<HeldExport>& held)
{
    QStringList descriptions;
    std::vector<PendingExport> agreed;
    bool replaces = false;
    for (const HeldExport& one : held) {
        descriptions << one.description();
        agreed.push_back(one.agreed);
        replaces = replaces || !one.agreed.replaces.empty();
    }
    confirmLater(&window, Text::tr("Export"), descriptions.join("\n\n"),
                 replaces ? Text::tr("&Replace") : Text::tr("&Write"), queue,
                 [&queue, agreed] { queue.run(agreed); });
}

void reportExports(QWidget& window, Document& document, const ExportRun& run)
{
    QStringList names;
    for (const ExportTarget& target : run.written)
        names << QFileInfo(target.path).fileName();
    if (!names.isEmpty())
        document.note(
            (QStringList{filled(Text::tr("Exported %1."), names.join(", "))} + run.notes).join(' '));

    QStringList problems;
    for (const Error& error : run.errors) {
        if (error.kind != Error::Kind::Cancelled)
            problems << error.message;
    }
    if (!run.held.empty())
        askBeforeExporting(window, ExportQueue::of(document), run.held);
    if (!problems.isEmpty())
        showProblem(&window, Text::tr("The export failed"), problems.join("\n\n"));
}

void chooseExport(Shell& shell)
{
    ExportDialog(shell.document(), shell.services().exporters, &shell.widget()).exec();
}

} // namespace

void installExporting(Shell& shell)
{
    QWidget& window = shell.widget();
    QObject::connect(&shell.workspace(), &Workspace::opened, &window, [&shell, &window](Document& document) {
        auto* queue = new ExportQueue(document, shell.services().exporters, usersExportLog());
        QObject::connect(queue, &ExportQueue::started, &window,
                         [&window, queue] { showExportProgress(window, *queue); });
        QObject::connect(queue, &ExportQueue::finished, &window, [&window, &document](const ExportRun& run) {
            reportExports(window, document, run);
        });
    });

    const auto settings = [&shell]() -> const LayoutSettings& {
        return shell.document().layout().settings();
    };
    shell.addCommand({.id = "file.export",
                      .menu = Menu::File,
                      .group = exportGroup,
                      .text = Text::tr("&Export…"),
                      .tip = Text::tr("Export the level for an engine, a tabletop or print."),
                      .shortcuts = {QKeySequence("Ctrl+Shift+E")},
                      .icon = "export",
                      .run = [&shell] { chooseExport(shell); }});
    shell.addCommand({.id = "file.exportAgain",
                      .menu = Menu::File,
                      .group = exportGroup,
                      .text = Text::tr("Export A&gain"),
                      .tip = Text::tr("Repeat the exports that this layout remembers."),
                      .shortcuts = {QKeySequence("Ctrl+E")},
                      .run = [&shell, settings] {
                          if (settings().exports.empty())
                              chooseExport(shell);
                          else
                              ExportQueue::of(shell.document()).repeat();
                      }});
    shell.addCommand(
        {.id = "file.exportOnSave",
         .menu = Menu::File,
         .group = exportGroup,
         .text = Text::tr("Export on Sa&ve"),
         .tip = Text::tr("Repeat the remembered exports each time this layout is saved."),
         .checked = [settings] { return settings().exportOnSave; },
         .run = [&shell,
                 settings] { ExportQueue::of(shell.document()).setExportOnSave(!settings().exportOnSave); }});
}

} // namespace undercroft
