#include "core/formats/export/tiles/built_in_tiles.h"

#include "core/base/text.h"
#include "core/formats/export/tiles/tile_art.h"

#include <QDir>

namespace undercroft {
namespace {

constexpr Size builtInGrid{10, 8};
constexpr QLatin1StringView imageStem{"undercroft-tiles"};

struct BuiltInTile {
    RoleIndex role = roles::none;
    int variant = 0;
};

/// Repainted images depend on this order.
std::vector<BuiltInTile> builtInTiles()
{
    std::vector<BuiltInTile> tiles;
    tiles.reserve(builtInGrid.area());
    for (int variant = 0; variant < 8; ++variant)
        tiles.push_back({roles::floor, variant});
    for (int variant = 0; variant < 4; ++variant)
        tiles.push_back({roles::corridor, variant});
    for (RoleIndex role = roles::firstDoor; role < roles::count; ++role)
        tiles.push_back({role});
    Q_ASSERT(std::ssize(tiles) == builtInGrid.area());
    return tiles;
}

Sheet builtInSheet(Size tile)
{
    return {.pixels = {builtInGrid.width * tile.width, builtInGrid.height * tile.height}};
}

} // namespace

Look builtInLook(const QString& folder, Size tile)
{
    const QString size = tile == Size{artSide, artSide} ? QString() : '-' + toText(tile);
    Look look{builtInSheet(tile)};
    look.sheet.image = QDir(folder).absoluteFilePath(imageStem + size + ".png");
    for (int index = 0; const BuiltInTile builtIn : builtInTiles())
        look.tiles[builtIn.role].push_back(index++);
    return look;
}

QByteArray builtInImage(Size tile)
{
    const Sheet sheet = builtInSheet(tile);
    Field<Pixel> image(Rect{0, 0, sheet.pixels.width, sheet.pixels.height});
    for (int index = 0; const BuiltInTile builtIn : builtInTiles()) {
        const Field<Pixel> art = drawTile(tileRoles()[builtIn.role], builtIn.variant);
        const Cell corner = sheet.rectOf(index++, tile).topLeft();
        // Sampling at pixel centres keeps both halves of a thin wall at any size.
        for (int y = 0; y < tile.height; ++y) {
            for (int x = 0; x < tile.width; ++x)
                image[corner + Cell{x, y}] = art[Cell{(2 * x + 1) * artSide / (2 * tile.width),
                                                      (2 * y + 1) * artSide / (2 * tile.height)}];
        }
    }
    return encodePng(image);
}

bool isBuiltInImageName(const QString& fileName)
{
    return fileName.startsWith(imageStem) && fileName.endsWith(".png");
}

} // namespace undercroft
