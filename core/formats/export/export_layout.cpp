#include "core/formats/export/export_layout.h"

#include "core/base/progress_steps.h"
#include "core/base/text.h"
#include "core/base/validate_parameters.h"
#include "core/formats/export/tiles/built_in_tiles.h"
#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"

#include <QFileInfo>

namespace undercroft {
namespace {

QString formatNames(Exporters exporters)
{
    QStringList names;
    for (const Exporter& exporter : exporters)
        names << exporter.name;
    return names.join(", ");
}

/// Refuses a path that holds someone's work, which no export can make again.
Result<> validateDestination(const ExportTarget& target)
{
    if (target.path.isEmpty())
        return badInput(Text::tr("An export needs a file to write."));
    const QFileInfo file(target.path);
    for (const QString& name : {file.fileName(), QFileInfo(file.canonicalFilePath()).fileName()}) {
        if (name.endsWith(layoutSuffix, Qt::CaseInsensitive))
            return badInput(
                filled(Text::tr("%1 is named as a layout, which an export never replaces."), target.path));
        if (isBuiltInImageName(name))
            return badInput(
                filled(Text::tr("%1 is the tileset image, which an export never replaces."), target.path));
    }
    if (!target.skin.isEmpty() && file.exists() && file == QFileInfo(target.skin))
        return badInput(filled(Text::tr("%1 is the skin, which an export never replaces."), target.path));
    return {};
}

void noteUnheededOptions(const ExportTarget& target, const Exporter& exporter, QStringList& notes)
{
    for (const Parameter<ExportTarget>& parameter : ExportTarget::parameters()) {
        const QString& name = parameter.spec.name;
        if (name != "path" && name != "format" && !exporter.options.contains(name) &&
            parameter.get(target) != parameter.get({}))
            notes << filled(Text::tr("The %1 format has no use for \"%2\"."), exporter.name, name);
    }
}

bool isThere(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() || file.isSymLink();
}

Result<> writeExport(Export& made)
{
    // Art goes first and is taken back on failure, so a level is never replaced without its art.
    QStringList added;
    Result<> written;
    for (auto file = made.files.rbegin(); written && file != made.files.rend(); ++file) {
        const bool isArt = file->role == ExportFile::Role::Art;
        if (!isArt || !isThere(file->path)) {
            written = writeFile(file->path, file->bytes);
            if (isArt && written)
                added << file->path;
        } else if (readFile(file->path).value_or(QByteArray()) != file->bytes) {
            made.notes << filled(Text::tr("%1 differs from the built-in tiles, so it is kept as it is."),
                                 QFileInfo(file->path).fileName());
        }
    }
    for (const QString& path : written ? QStringList() : added)
        QFile::remove(path);
    return written;
}

} // namespace

Result<const Exporter*> exporterFor(const ExportTarget& target, Exporters exporters)
{
    const QString extension = QFileInfo(target.path).suffix().toLower();
    const auto found = std::ranges::find_if(exporters, [&](const Exporter& exporter) {
        return target.format.isEmpty() ? exporter.extensions.contains(extension)
                                       : exporter.name == target.format;
    });
    if (found != exporters.end())
        return &*found;
    if (target.format.isEmpty())
        return badInput(filled(Text::tr("The extension of \"%1\" does not tell its format. Name one of: %2."),
                               target.path, formatNames(exporters)));
    return badInput(filled(Text::tr("There is no format \"%1\". The formats are: %2."), target.format,
                           formatNames(exporters)));
}

Result<Export> makeExport(const Layout& layout, const ExportTarget& target, Exporters exporters,
                          const Progress& progress)
try {
    const Result<const Exporter*> exporter = exporterFor(target, exporters);
    if (!exporter)
        return failure(exporter);
    Result<Export> made =
        validateParameters(target).and_then([&] { return validateDestination(target); }).and_then([&] {
            return unlessCancelled(
                progress, [&](const Progress& own) { return (*exporter)->make(layout, target, own); });
        });
    if (made)
        noteUnheededOptions(target, **exporter, made->notes);
    return made;
} catch (const std::bad_alloc&) {
    return refusal(filled(Text::tr("There is not enough memory to make %1."), target.path));
}

Result<Export> exportLayout(const Layout& layout, const ExportTarget& target, Exporters exporters,
                            const Progress& progress, const ExportGuard& guard)
{
    Result<Export> made = makeExport(layout, target, exporters, progress);
    if (!made)
        return made;
    if (target.path == "-") {
        for (const ExportFile& file : std::span(made->files).subspan(1))
            made->notes << filled(Text::tr("%1 is not written, since standard output takes only one file."),
                                  QFileInfo(file.path).fileName());
        return made;
    }

    if (!progress.advanceTo(1))
        return cancellation();
    const Result<> allowed = guard ? guard(*made) : Result<>();
    if (const Result<> written = allowed.and_then([&] { return writeExport(*made); }); !written)
        return failure(written);
    return made;
}

} // namespace undercroft
