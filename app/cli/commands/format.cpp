#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/formats/layout_file.h"

namespace undercroft::cli {
namespace {

Result<> repairFile(const QString& file, const QString& out)
{
    return readInput(file)
        .and_then([&](const QByteArray& bytes) { return repairLayout(bytes, inputName(file)); })
        .and_then([&](Outcome outcome) {
            if (outcome.notes.isEmpty())
                outcome.notes << Text::tr("Nothing needed repair.");
            return deliver(outcome, out);
        });
}

Result<> runFormat(Arguments& arguments)
{
    const QString file = arguments.file();
    const QString out = arguments.output();
    return arguments.verdict().and_then([&] {
        return arguments.has("repair")
                   ? repairFile(file, out)
                   : rewrite(file, out, [](const Layout& layout) { return Outcome{layout}; });
    });
}

} // namespace

Command formatCommand()
{
    return {.name = "format",
            .summary = Text::tr("Write a layout in its canonical form, or mend one that a merge has broken."),
            .usage = "FILE [--repair] -o OUT",
            .options = {{"repair",
                         Text::tr("Mend overlaps, split rooms and dangling records, and list each change.")},
                        outputOption()},
            .examples = {"crypt.dungeon.json -o crypt.dungeon.json",
                         "crypt.dungeon.json --repair -o mended.dungeon.json"},
            .run = runFormat};
}

} // namespace undercroft::cli
