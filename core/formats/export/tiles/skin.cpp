#include "core/formats/export/tiles/skin.h"

#include "core/base/text.h"

#include <QFileInfo>

namespace undercroft {
namespace {

/// The first role seen for each tile of each image.
using RolesByTile = std::map<std::pair<QString, int>, RoleIndex>;

Result<> validateLook(const Look& look, Size tile, RolesByTile& seen)
{
    if (look.tiles.empty())
        return {};
    if (look.sheet.image.isEmpty())
        return badInput(Text::tr("It names tiles but no image."));

    constexpr int maxImageSide = 16384;
    const QString image = QFileInfo(look.sheet.image).fileName();
    if (const auto [width, height] = look.sheet.pixels;
        std::min(width, height) < 1 || std::max(width, height) > maxImageSide)
        return badInput(filled(Text::tr("%1 must be from 1 to %2 pixels a side."), image, maxImageSide));

    if (const auto [least, most] = std::minmax(look.sheet.margin, look.sheet.spacing);
        least < 0 || most > Skin::maxTileSide)
        return badInput(
            filled(Text::tr("A margin or a spacing must be from 0 to %1 pixels."), Skin::maxTileSide));

    const int count = look.sheet.grid(tile).area();
    for (const auto& [index, tiles] : look.tiles) {
        const TileRole& role = tileRoles()[index];
        for (const int number : tiles) {
            if (number < 0 || number >= count)
                return badInput(filled(Text::tr("\"%1\" names tile %2, but %3 has %4 tiles of %5, from 0."),
                                       role.name, number, image, count, tile));
            const TileRole& other =
                tileRoles()[seen.try_emplace({look.sheet.image, number}, index).first->second];
            if (collisionOf(other, tile) != collisionOf(role, tile))
                return badInput(
                    filled(Text::tr("Tile %1 is both \"%2\" and \"%3\", which collide differently."), number,
                           other.name, role.name));
        }
    }
    return {};
}

} // namespace

Size Sheet::grid(Size tile) const
{
    // As Tiled counts them: a margin is needed only at the top and the left.
    const auto fitting = [this](int side, int tileSide) {
        return std::max(0, (side - margin + spacing) / (tileSide + spacing));
    };
    return {fitting(pixels.width, tile.width), fitting(pixels.height, tile.height)};
}

Rect Sheet::rectOf(int index, Size tile) const
{
    const int columns = std::max(1, grid(tile).width);
    return {margin + index % columns * (tile.width + spacing),
            margin + index / columns * (tile.height + spacing), tile.width, tile.height};
}

const std::vector<int>* Look::tilesFor(RoleIndex role) const
{
    const auto own = [this](RoleIndex index) {
        const auto found = tiles.find(index);
        return found == tiles.end() || found->second.empty() ? nullptr : &found->second;
    };
    const std::vector<int>* found = own(role);
    for (const RoleIndex standIn : tileRoles()[role].standIns)
        found = found ? found : own(standIn);
    return found;
}

Result<> validateSkin(const Skin& skin)
{
    const auto [width, height] = skin.tileSize;
    if (std::min(width, height) < Skin::minTileSide || std::max(width, height) > Skin::maxTileSide)
        return badInput(filled(Text::tr("A tile must be from %1 to %2 pixels a side."), Skin::minTileSide,
                               Skin::maxTileSide));
    if (skin.subregions.size() > Skin::maxSubregions)
        return badInput(
            filled(Text::tr("At most %1 subregions can have their own tiles."), Skin::maxSubregions));

    RolesByTile seen;
    Result<> valid = validateLook(skin.look, skin.tileSize, seen);
    for (auto entry = skin.subregions.begin(); valid && entry != skin.subregions.end(); ++entry)
        valid = validateLook(entry->second, skin.tileSize, seen);
    return valid;
}

} // namespace undercroft
