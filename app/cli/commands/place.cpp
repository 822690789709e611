#include "core/generate/place.h"

#include "app/cli/console.h"
#include "app/cli/options.h"

namespace undercroft::cli {
namespace {

Result<> runPlace(Arguments& arguments)
{
    const QString file = arguments.file();
    arguments.required("shape");
    const PlaceRequest request{.shape = shapeArgument(arguments).value_or(ShapeName()),
                               .at = arguments.cell("at"),
                               .params = roomArguments(arguments),
                               .carve = arguments.has("carve"),
                               .id = RoomId::fromText(arguments.text("id")),
                               .seed = arguments.seed()};
    const QString out = arguments.output();
    const auto named = [&](Outcome outcome) {
        const Room& room = outcome.layout[outcome.layout.roomAt(request.at)];
        outcome.notes.prepend(filled(Text::tr("Placed room %1, of %2."), room.id,
                                     counted(room.cells.size(), Text::tr("%1 cell"), Text::tr("%1 cells"))));
        return outcome;
    };
    return arguments.verdict().and_then([&] {
        return rewrite(file, out,
                       [&](const Layout& layout) { return placeRoom(layout, request).transform(named); });
    });
}

} // namespace

Command placeCommand()
{
    return {
        .name = "place",
        .summary = Text::tr("Grow one room from a cell. It is not connected yet."),
        .usage = "FILE --shape NAME --at X,Y [--cells N | --radius R] [--carve] [--id ID] [--seed N] -o OUT",
        .options =
            shapeOptions() +
            QList<QCommandLineOption>{{"at", Text::tr("The cell to grow from. 0,0 is the top left."), "X,Y"},
                                      {"carve", Text::tr("Take cells from the unpinned rooms beneath, too.")},
                                      {"id", Text::tr("The new room's id."), "ID"},
                                      seedOption(),
                                      outputOption()},
        .examples =
            {"blank.dungeon.json --shape round --at 20,20 --radius 8 --id hall -o crypt.dungeon.json",
             "crypt.dungeon.json --shape diamond --at 20,20 --cells 25 --carve -o crypt.dungeon.json"},
        .run = runPlace};
}

} // namespace undercroft::cli
