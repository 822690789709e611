#include "app/cli/console.h"
#include "app/cli/options.h"

namespace undercroft::cli {
namespace {

Result<> runNew(Arguments& arguments)
{
    arguments.files(0, 0);
    const Size size = arguments.size("size");
    const bool thinWalls = thinWallsArgument(arguments).value_or(true);
    const QString out = arguments.output();
    return arguments.verdict().and_then([&] {
        Layout layout(size);
        layout.editSettings().thinWalls = thinWalls;
        return deliver({layout}, out);
    });
}

} // namespace

Command newCommand()
{
    return {.name = "new",
            .summary = Text::tr("Write an empty layout."),
            .usage = "--size WxH [--walls thin|thick] -o OUT",
            .options = {sizeOption(), newWallsOption(), outputOption()},
            .examples = {"--size 64x56 -o blank.dungeon.json"},
            .run = runNew};
}

} // namespace undercroft::cli
