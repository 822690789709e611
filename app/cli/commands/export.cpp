#include "app/cli/console.h"
#include "app/cli/export_report.h"
#include "app/cli/options.h"
#include "app/exporters/exporter_table.h"
#include "core/formats/export/export_layout.h"
#include "core/formats/layout_file.h"
#include "core/formats/safe_write.h"

#include <QDir>
#include <QGuiApplication>
#include <QScopeGuard>

#include <limits>
#include <set>

namespace undercroft::cli {
namespace {

/// A file to read, and what to make of it.
using ExportJob = std::pair<QString, ExportTarget>;

Result<std::vector<ExportJob>> jobsIntoFolder(const QStringList& files, const ExportTarget& target)
{
    if (target.path == standardStream)
        return badInput(Text::tr("Several files need a folder as OUT, not standard output"));
    if (target.format.isEmpty())
        return badInput(Text::tr("--format is required when OUT is a folder"));
    const Result<const Exporter*> exporter = exporterFor(target, exporterTable());
    if (!exporter)
        return failure(exporter);
    std::vector<ExportJob> jobs;
    std::set<QString> taken;
    for (const QString& file : files) {
        ExportTarget own = target;
        own.path = QDir(target.path).filePath(layoutBaseName(file) + u'.' + (*exporter)->extensions.front());
        if (!taken.insert(own.path).second)
            return badInput(filled(Text::tr("Two of the files would both be exported to %1"), own.path));
        jobs.emplace_back(file, own);
    }
    return makeFolder(target.path).transform([&] { return jobs; });
}

Result<> exportFile(const QString& file, const ExportTarget& target, ExportReport& report)
{
    if (file != standardStream && QFileInfo::exists(file) && QFileInfo(file) == QFileInfo(target.path))
        return badInput(
            filled(Text::tr("Cannot export to %1: that is the name of a layout file"), target.path));
    return loadInput(file)
        .and_then([&](const Layout& layout) { return exportLayout(layout, target, exporterTable()); })
        .and_then([&](const Export& made) {
            report.add(file, made);
            return target.path == standardStream ? print(made.files.front().bytes) : Result<>();
        });
}

/// Drawing text takes a graphical application, but no display.
std::unique_ptr<QGuiApplication> applicationFor(const ExportTarget& target)
{
    const Result<const Exporter*> exporter = exporterFor(target, exporterTable());
    if (!exporter || (*exporter)->kind != Exporter::Kind::Picture)
        return {};
    static int argc = 1;
    static std::array<char, 1> name{};
    static std::array<char*, 2> argv{name.data()};
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Starting up warns of a missing desktop session, which none of this needs.
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
            if (type != QtWarningMsg)
                say(message);
        });
    const auto restoring = qScopeGuard([&] { qInstallMessageHandler(usual); });
    return std::make_unique<QGuiApplication>(argc, argv.data());
}

Result<> runExport(Arguments& arguments)
{
    const QStringList files = arguments.files(1, std::numeric_limits<int>::max());
    auto target = arguments.parameters<ExportTarget>();
    target.path = arguments.output();
    const bool intoFolder = files.size() > 1 || target.path.endsWith(u'/') || QFileInfo(target.path).isDir();
    const Result<std::vector<ExportJob>> jobs = arguments.verdict().and_then([&] {
        return intoFolder ? jobsIntoFolder(files, target) : std::vector<ExportJob>{{files.front(), target}};
    });
    if (!jobs)
        return failure(jobs);
    const std::unique_ptr<QGuiApplication> application = applicationFor(jobs->front().second);
    Tally tally;
    ExportReport report;
    for (const auto& [file, own] : *jobs)
        tally.add(exportFile(file, own, report));
    say(report.lines(files.size() > 1));
    return tally.result();
}

std::vector<HelpSection> exportHelp()
{
    HelpSection formats{Text::tr("Formats:")};
    for (const Exporter& exporter : exporterTable()) {
        QString meaning = filled(QStringLiteral("%1 (.%2)"), exporter.label, exporter.extensions.join(", ."));
        if (!exporter.options.isEmpty())
            meaning += filled(Text::tr("; takes --%1"), exporter.options.join(", --"));
        formats.rows.emplace_back(exporter.name, meaning);
    }
    return {formats};
}

} // namespace

Command exportCommand()
{
    return {.name = "export",
            .summary = Text::tr("Write layouts in the format of a game engine, a tabletop or a picture."),
            .usage = "FILE... [--format NAME] [--walls thin|thick] [--skin PATH] -o OUT",
            .options =
                parameterOptions<ExportTarget>({"path"}) +
                QList{QCommandLineOption(
                    {"o", "output"},
                    Text::tr("The file to write, or a folder for several; - is standard output."), "OUT")},
            .examples = {"crypt.dungeon.json -o crypt.tmx",
                         "crypt.dungeon.json keep.dungeon.json --format tmx --walls thick -o levels"},
            .run = runExport,
            .moreHelp = exportHelp};
}

} // namespace undercroft::cli
