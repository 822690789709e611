#include "core/formats/import/import.h"

#include "app/cli/console.h"
#include "app/cli/options.h"

namespace undercroft::cli {
namespace {

Result<> runImport(Arguments& arguments)
{
    const QString file = arguments.file();
    const QString out = arguments.output();
    return arguments.verdict()
        .and_then([&] { return readInput(file); })
        .and_then([&](const QByteArray& bytes) { return readAnyLayout(bytes, inputName(file)); })
        .and_then([&](const Opened& opened) { return deliver(opened, out); });
}

} // namespace

Command importCommand()
{
    return {.name = "import",
            .summary =
                Text::tr("Make a layout from a Watabou or donjon file, or a text grid of # and . marks."),
            .usage = "FILE -o OUT",
            .options = {outputOption()},
            .examples = {"sketch.txt -o sketch.dungeon.json"},
            .run = runImport};
}

} // namespace undercroft::cli
