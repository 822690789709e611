#include "core/formats/export/export_targets.h"

#include "core/base/progress_steps.h"
#include "core/base/text.h"
#include "core/formats/export/export_layout.h"
#include "core/formats/safe_write.h"

#include <QDir>

namespace undercroft {
namespace {

QDir folderOfLayout(const QString& path)
{
    return path.isEmpty() ? QDir::current() : QFileInfo(path).absoluteDir();
}

ExportTarget withPaths(ExportTarget target, const auto& convert)
{
    for (QString* path : {&target.path, &target.skin}) {
        if (!path->isEmpty())
            *path = convert(*path);
    }
    return target;
}

std::optional<HeldExport> reasonToHold(const PendingExport& pending, const ExportFile& file,
                                       const QString& layoutPath, const ExportLog& log)
{
    const Fingerprint present = fingerprintOfFile(file.path);
    const PendingExport agreed{pending.target, true, present};
    if (!pending.confirmed && (layoutPath.isEmpty() || !log.isConfirmed(layoutPath, file.path)))
        return HeldExport{HeldExport::Reason::Unconfirmed, agreed};

    const Fingerprint last = log.lastWritten(file.path);
    if (present.empty() || present == last || present == pending.replaces ||
        present == fingerprintOf(file.bytes))
        return {};
    return HeldExport{last.empty() ? HeldExport::Reason::NotOurs : HeldExport::Reason::Changed, agreed};
}

} // namespace

ExportTarget resolvedTarget(ExportTarget target, const QString& layoutPath)
{
    const QDir folder = folderOfLayout(layoutPath);
    return withPaths(std::move(target),
                     [&](const QString& path) { return QDir::cleanPath(folder.absoluteFilePath(path)); });
}

ExportTarget relativeTarget(ExportTarget target, const QString& layoutPath)
{
    const QDir folder = folderOfLayout(layoutPath);
    return withPaths(std::move(target), [&](const QString& path) { return folder.relativeFilePath(path); });
}

void rememberTarget(Layout& layout, const ExportTarget& target, const QString& layoutPath)
{
    std::vector<ExportTarget>& targets = layout.editSettings().exports;
    const auto same = std::ranges::find(targets, target.path, [&](const ExportTarget& known) {
        return resolvedTarget(known, layoutPath).path;
    });
    (same == targets.end() ? targets.emplace_back() : *same) =
        layoutPath.isEmpty() ? target : relativeTarget(target, layoutPath);
}

QString HeldExport::description() const
{
    const QString path = QDir::toNativeSeparators(realPathOf(agreed.target.path));
    if (reason == Reason::Changed)
        return filled(Text::tr("%1 has been changed since it was exported. Those changes would be lost."),
                      path);
    if (reason == Reason::NotOurs)
        return filled(Text::tr("%1 already exists, and would be replaced."), path);
    return filled(agreed.replaces.empty()
                      ? Text::tr("This layout asks to write %1, which you have not exported it to before.")
                      : Text::tr("This layout asks to replace %1, which you have not exported it to before."),
                  path);
}

ExportRun runExports(const Layout& layout, const QString& layoutPath, std::span<const PendingExport> exports,
                     Exporters exporters, const ExportLog& log, const Progress& progress)
{
    ExportRun run;

    for (int index = 0; index < std::ssize(exports); ++index) {
        const PendingExport& pending = exports[index];
        std::optional<HeldExport> held;
        const auto guard = [&](const Export& made) -> Result<> {
            if (!layoutPath.isEmpty() && realPathOf(layoutPath) == realPathOf(pending.target.path))
                return badInput(filled(Text::tr("%1 is the layout itself."), pending.target.path));
            held = reasonToHold(pending, made.files.front(), layoutPath, log);
            if (held)
                return refusal(held->description());
            return makeFolder(QFileInfo(pending.target.path).path());
        };

        const Result<Export> made =
            exportLayout(layout, pending.target, exporters, partOf(progress, index, exports.size()), guard);
        if (held) {
            run.held.push_back(*held);
        } else if (!made) {
            run.errors.push_back(made.error());
        } else {
            log.recordWritten(made->files.front());
            if (!layoutPath.isEmpty())
                log.confirm(layoutPath, pending.target.path);
            run.written.push_back(pending.target);
            run.notes += made->notes;
        }
    }
    run.notes.removeDuplicates();
    return run;
}

} // namespace undercroft
