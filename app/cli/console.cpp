#include "app/cli/console.h"

#include "app/exporters/exporter_table.h"
#include "core/base/text.h"
#include "core/formats/export/export_layout.h"
#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"

#include <cerrno>
#include <cstdio>

namespace undercroft::cli {

void say(const QString& message)
{
    const QByteArray line = message.toLocal8Bit() + '\n';
    std::fwrite(line.data(), 1, line.size(), stderr);
}

void say(const QStringList& messages)
{
    if (!messages.isEmpty())
        say(messages.join(u'\n'));
}

Result<> print(const QByteArray& bytes)
{
    if (qsizetype(std::fwrite(bytes.data(), 1, bytes.size(), stdout)) == bytes.size() &&
        std::fflush(stdout) == 0)
        return {};
    const QString cause = qt_error_string(errno);
    return badInput(filled(Text::tr("Cannot write to standard output: %1"), cause));
}

QString inputName(const QString& file)
{
    return file == standardStream ? QStringLiteral("<stdin>") : file;
}

Result<QByteArray> readInput(const QString& file)
{
    return file == standardStream ? readStandardInput(inputName(file)) : readFile(file);
}

Result<Layout> loadInput(const QString& file)
{
    return readInput(file).and_then([&](const QByteArray& bytes) {
        return readLayout(bytes, inputName(file)).transform_error([](Error error) {
            // Only a broken invariant has a cell.
            if (error.cell)
                error.message +=
                    Text::tr("\nTo write a mended copy: undercroft-cli format FILE --repair -o OUT");
            return error;
        });
    });
}

Result<> deliver(const Outcome& outcome, const QString& out)
{
    const Result<> written = out == standardStream ? writeCheckedLayout(outcome.layout).and_then(print)
                                                   : saveLayout(outcome.layout, out);
    return written.transform([&] {
        say(outcome.notes);
        if (const Result<const Exporter*> meant = exporterFor({out}, exporterTable());
            meant && !out.endsWith(u".json"))
            say(filled(
                Text::tr("Despite its name, %1 is a layout file. The export command makes %2 from one."), out,
                (*meant)->name));
    });
}

Result<> rewrite(const QString& file, const QString& out,
                 const std::function<Result<Outcome>(const Layout&)>& work)
{
    return loadInput(file).and_then(work).and_then(
        [&](const Outcome& outcome) { return deliver(outcome, out); });
}

void Tally::add(const Result<>& result)
{
    if (result)
        return;
    if (!result.error().message.isEmpty())
        say(result.error().message);
    if (m_worst || result.error().kind == Error::Kind::BadInput)
        m_worst = Failure(Error{.kind = result.error().kind});
}

} // namespace undercroft::cli
