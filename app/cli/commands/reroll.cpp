#include "core/generate/reroll.h"

#include "app/cli/console.h"
#include "app/cli/options.h"

namespace undercroft::cli {
namespace {

Result<> runReroll(Arguments& arguments)
{
    const QString file = arguments.file();
    RerollRequest request{.room = RoomId::fromText(arguments.required("room")),
                          .shape = shapeArgument(arguments),
                          .seed = arguments.seed()};
    if (const RoomParams params = roomArguments(arguments); params != RoomParams{})
        request.params = params;
    const QString out = arguments.output();
    return arguments.verdict().and_then([&] {
        return rewrite(file, out, [&](const Layout& layout) { return rerollRoom(layout, request); });
    });
}

} // namespace

Command rerollCommand()
{
    return {
        .name = "reroll",
        .summary = Text::tr("Grow one room again, keeping its pins and every room it led to."),
        .usage = "FILE --room ID [--shape NAME] [--cells N | --radius R] [--seed N] -o OUT",
        .options = QList{QCommandLineOption("room", Text::tr("The room's id."), "ID")} + shapeOptions() +
                   QList{seedOption(), outputOption()},
        .examples = {"crypt.dungeon.json --room hall -o crypt.dungeon.json",
                     "crypt.dungeon.json --room hall --shape cave --cells 200 --seed 3 -o cave.dungeon.json"},
        .run = runReroll};
}

} // namespace undercroft::cli
