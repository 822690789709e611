#include "core/base/text.h"
#include "core/formats/export/exporter.h"
#include "core/formats/export/tiles/tile_grid.h"
#include "core/formats/export/writing/output.h"

namespace undercroft {
namespace {

/// The characters for wall or rock, floor, door, lock and secret door.
using Legend = std::string_view;

Field<char> drawGrid(const Layout& layout, const TileGrid& grid, Legend legend)
{
    const auto [width, height] = grid.size();
    Field<char> picture(Rect{0, 0, width, height});
    std::vector<RoleIndex> floor(width);
    for (int y = 0; y < height; ++y) {
        grid.rolesInRow(TileLayer::Floor, y, floor);
        std::ranges::transform(floor, &picture[Cell{0, y}],
                               [&](RoleIndex role) { return legend[role != roles::none]; });
    }
    if (grid.isThick()) {
        for (const auto& [handle, passage] : layout.passages())
            picture.fill(CellSet(TileGrid::thickTilesOf(passage)), legend[1 + int(passage.kind)]);
    }
    return picture;
}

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

Export makeGrid(const Layout& layout, const ExportTarget& target, Legend legend, std::string_view separator)
{
    const TileGrid grid(layout, target.walls, Collision::ByTile);
    const Field<char> picture = drawGrid(layout, grid, legend);
    const auto [width, height] = grid.size();
    Output out(qsizetype(2 * width) * height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            out << picture[Cell{x, y}] << (x + 1 < width ? separator : "\n");
    }
    return {{{target.path, out.take()}}, gridNotes(layout, grid)};
}

Result<Export> makeCsv(const Layout& layout, const ExportTarget& target, const Progress& /*progress*/)
{
    return makeGrid(layout, target, "01234", ",");
}

Result<Export> makeTxt(const Layout& layout, const ExportTarget& target, const Progress& /*progress*/)
{
    return makeGrid(layout, target, "#.+LS", "");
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
