#include "core/generate/connect.h"

#include "app/cli/console.h"
#include "app/cli/options.h"

namespace undercroft::cli {
namespace {

Result<> runConnect(Arguments& arguments)
{
    const QString file = arguments.file();
    const ConnectRequest request{.subregion = arguments.name<SubregionId>("subregion"),
                                 .seed = arguments.seed()};
    const QString out = arguments.output();
    return arguments.verdict().and_then([&] {
        return rewrite(file, out, [&](const Layout& layout) { return connectRooms(layout, request); });
    });
}

} // namespace

Command connectCommand()
{
    return {.name = "connect",
            .summary = Text::tr("Join separate groups of rooms with passages and corridors. It only adds."),
            .usage = "FILE [--subregion ID] [--seed N] -o OUT",
            .options = {subregionOption(), seedOption(), outputOption()},
            .examples = {"crypt.dungeon.json -o crypt.dungeon.json"},
            .run = runConnect};
}

} // namespace undercroft::cli
