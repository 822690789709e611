#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/formats/check_json.h"

#include <limits>

namespace undercroft::cli {
namespace {

QStringList reportLines(const QString& name, const CheckReport& report)
{
    QStringList lines;
    for (const Problem& problem : report.problems)
        lines << filled(QStringLiteral("%1: %2: %3 [%4]"), name,
                        QString::fromLatin1(QByteArrayView(nameOf(problem.severity()))), problem.message,
                        QString::fromLatin1(QByteArrayView(nameOf(problem.code))));
    return lines << name + ": " + report.verdict();
}

Result<> checkFile(const QString& file, bool asJson)
{
    const Result<Layout> layout = loadInput(file);
    if (!layout)
        return failure(layout);
    const CheckReport report = checkLayout(*layout);
    const QByteArray text = asJson ? checkJsonLine(file, *layout, report)
                                   : reportLines(inputName(file), report).join(u'\n').toLocal8Bit();
    return print(text + '\n').and_then([&] { return report.hasErrors() ? refusal({}) : Result<>(); });
}

Result<> runCheck(Arguments& arguments)
{
    const QStringList files = arguments.files(1, std::numeric_limits<int>::max());
    return arguments.verdict().and_then([&] {
        Tally tally;
        for (const QString& file : files)
            tally.add(checkFile(file, arguments.has("json")));
        return tally.result();
    });
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .summary = Text::tr("Prove that levels can be finished, and list their problems."),
            .usage = "FILE... [--json]",
            .options = {QCommandLineOption("json", Text::tr("Print one line of JSON for each file."))},
            .examples = {"crypt.dungeon.json", "crypt.dungeon.json keep.dungeon.json --json"},
            .run = runCheck};
}

} // namespace undercroft::cli
