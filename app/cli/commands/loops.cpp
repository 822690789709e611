#include "core/generate/loops.h"

#include "app/cli/console.h"
#include "app/cli/options.h"

namespace undercroft::cli {
namespace {

Result<> runLoops(Arguments& arguments)
{
    const QString file = arguments.file();
    const ParameterSpec& reach = findParameter<Recipe>("reach")->spec;
    const LoopsRequest request{.subregion = arguments.name<SubregionId>("subregion"),
                               .share = arguments.share("share"),
                               .reach = arguments.whole("reach", int(reach.minimum), int(reach.maximum)),
                               .seed = arguments.seed()};
    const QString out = arguments.output();
    return arguments.verdict().and_then(
        [&] { return rewrite(file, out, [&](const Layout& layout) { return addLoops(layout, request); }); });
}

} // namespace

Command loopsCommand()
{
    return {
        .name = "loops",
        .summary = Text::tr("Link neighbouring rooms that have no link, never around a lock or a secret."),
        .usage = "FILE --share 0..1 [--reach N] [--subregion ID] [--seed N] -o OUT",
        .options = {{"share", Text::tr("The share of unlinked neighbours that get a link."), "0..1"},
                    {"reach", Text::tr("How far apart neighbours may be. The default is the recipe's."), "N"},
                    subregionOption(),
                    seedOption(),
                    outputOption()},
        .examples = {"crypt.dungeon.json --share 0.3 -o crypt.dungeon.json",
                     "crypt.dungeon.json --share 1 --reach 0 -o open.dungeon.json"},
        .run = runLoops};
}

} // namespace undercroft::cli
