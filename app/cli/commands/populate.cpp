#include "core/generate/populate.h"

#include "app/cli/console.h"
#include "app/cli/options.h"

namespace undercroft::cli {
namespace {

Result<> runPopulate(Arguments& arguments)
{
    const QString file = arguments.file();
    const PopulateRequest request{.subregion = arguments.name<SubregionId>("subregion"),
                                  .seed = arguments.seed()};
    const QString out = arguments.output();
    return arguments.verdict().and_then(
        [&] { return rewrite(file, out, [&](const Layout& layout) { return populate(layout, request); }); });
}

} // namespace

Command populateCommand()
{
    return {.name = "populate",
            .summary = Text::tr("Replace the unpinned treasure, monsters and traps."),
            .usage = "FILE [--subregion ID] [--seed N] -o OUT",
            .options = {subregionOption(), seedOption(), outputOption()},
            .examples = {"crypt.dungeon.json --seed 2 -o crypt.dungeon.json"},
            .run = runPopulate};
}

} // namespace undercroft::cli
