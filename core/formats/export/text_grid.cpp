#include "core/base/progress_steps.h"
#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "core/formats/export/tiles/tile_grid.h"

#include <ranges>

namespace undercroft {
namespace {

/// The characters for wall or rock, floor, door, lock and secret door.
using Legend = std::string_view;

QStringList gridNotes(const Layout& layout, const TileGrid& grid)
{
    int doors = 0;
    int oneWays = 0;
    for (const auto& [handle, passage] : layout.passages()) {
        doors += int(passage.kind != PassageKind::Open);
        oneWays += int(passage.oneWay);
    }
    QStringList notes = grid.notes();
    if (doors > 0 && !grid.isThick())
        notes << counted(
            doors, Text::tr("%1 door is lost, having no tile of its own. Thick walls would keep it."),
            Text::tr("%1 doors are lost, having no tiles of their own. Thick walls would keep them."));
    if (oneWays > 0)
        notes << counted(oneWays, Text::tr("%1 one-way passage goes both ways in a grid."),
                         Text::tr("%1 one-way passages go both ways in a grid."));
    return notes << Text::tr("A grid carries no things, keys, rooms, subregions or properties.");
}

Export makeGrid(const Layout& layout, const ExportTarget& target, Legend legend,
                std::optional<char> separator, const Progress& progress)
{
    const TileGrid grid(layout, target.walls, Collision::ByTile);
    const Size size = grid.size();
    const int stride = separator ? 2 : 1;
    const int lineLength = separator ? 2 * size.width : size.width + 1;
    QByteArray text(qsizetype(lineLength) * size.height, separator.value_or('\n'));
    const auto markAt = [&, first = text.data()](Cell tile) -> char& {
        return first[tile.y * lineLength + tile.x * stride];
    };

    std::vector<RoleIndex> floor(size.width);
    forEachStep(std::views::iota(0, size.height), progress, [&](int y) {
        grid.rolesInRow(TileLayer::Floor, y, floor);
        char* const line = &markAt({0, y});
        for (int x = 0; const RoleIndex role : floor)
            line[stride * x++] = legend[role != roles::none];
        line[lineLength - 1] = '\n';
    });
    if (grid.isThick()) {
        for (const auto& [handle, passage] : layout.passages()) {
            for (const Cell tile : CellSet(TileGrid::thickTilesOf(passage)))
                markAt(tile) = legend[1 + int(passage.kind)];
        }
    }
    return {{{target.path, std::move(text)}}, gridNotes(layout, grid)};
}

Result<Export> makeCsv(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    return makeGrid(layout, target, "01234", ',', progress);
}

Result<Export> makeTxt(const Layout& layout, const ExportTarget& target, const Progress& progress)
{
    return makeGrid(layout, target, "#.+LS", {}, progress);
}

} // namespace

Exporter csvExporter()
{
    return {.name = "csv",
            .label = Text::tr("Grid of numbers"),
            .extensions = {"csv"},
            .options = {"walls"},
            .kind = Exporter::Kind::Text,
            .make = makeCsv};
}

Exporter txtExporter()
{
    return {.name = "txt",
            .label = Text::tr("Grid of characters"),
            .extensions = {"txt"},
            .options = {"walls"},
            .kind = Exporter::Kind::Text,
            .make = makeTxt};
}

} // namespace undercroft
