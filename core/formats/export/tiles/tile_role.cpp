#include "core/formats/export/tiles/tile_role.h"

#include <bit>

namespace undercroft {
namespace {

constexpr Neighbours folded(Neighbours solid)
{
    const auto sides = Neighbours(solid & 0x55);
    return sides | (solid & std::rotl(sides, 1) & std::rotr(sides, 1));
}

constexpr auto wallRoles = [] {
    std::array<RoleIndex, 256> table{};
    RoleIndex next = roles::firstWall;
    for (int solid = 0; solid < 256; ++solid)
        table[solid] = folded(solid) == solid ? next++ : table[folded(solid)];
    return table;
}();
static_assert(wallRoles[255] == roles::count - 1);

std::vector<TileRole> describeRoles()
{
    using Kind = TileRole::Kind;
    std::vector<TileRole> all(roles::count);
    all[roles::floor] = {Kind::Floor, "floor"};
    all[roles::corridor] = {.kind = Kind::Corridor, .name = "corridor", .standIns = {roles::floor}};
    all[roles::anyWall] = {Kind::Wall, "wall", 255};
    for (const PassageKind kind : {PassageKind::Door, PassageKind::Locked, PassageKind::Secret}) {
        const QString name = QString::fromLatin1(passageKindNames[int(kind)].data());
        all[roles::door(kind, false)] = {Kind::Door, name, 0, kind, false};
        all[roles::door(kind, true)] = {Kind::Door, name + "_vertical",        0, kind,
                                        true,       {roles::door(kind, false)}};
    }
    for (const bool vertical : {false, true}) {
        std::vector<RoleIndex>& standIns = all[roles::door(PassageKind::Locked, vertical)].standIns;
        standIns.push_back(roles::door(PassageKind::Door, vertical));
        if (vertical)
            standIns.push_back(roles::door(PassageKind::Door, false));
    }
    for (Sides sides = 1; sides < 16; ++sides)
        all[roles::thinWall(sides)] = {Kind::ThinWall, "thin_wall_" + QString::number(sides), sides};
    for (int solid = 0; solid < 256; ++solid) {
        if (folded(solid) == solid)
            all[wallRoles[solid]] = {.kind = Kind::Wall,
                                     .name = "wall_" + QString::number(solid),
                                     .shape = Neighbours(solid),
                                     .standIns = {roles::anyWall}};
    }
    return all;
}

} // namespace

RoleIndex roles::wall(Neighbours solid)
{
    return wallRoles[solid];
}

std::span<const TileRole> tileRoles()
{
    static const std::vector<TileRole> all = describeRoles();
    return all;
}

RoleIndex findRole(const QString& name)
{
    const auto found = std::ranges::find(tileRoles(), name, &TileRole::name);
    return found == tileRoles().end() ? roles::none : RoleIndex(found - tileRoles().begin());
}

std::vector<Rect> collisionOf(const TileRole& role, Size tile)
{
    if (role.kind == TileRole::Kind::Wall)
        return {{0, 0, tile.width, tile.height}};
    if (role.kind != TileRole::Kind::ThinWall)
        return {};

    // The cells on both sides of a thin wall each carry half of it.
    const int across = std::max(1, tile.width / 8);
    const int down = std::max(1, tile.height / 8);
    const std::array<Rect, 4> strips{{{0, 0, tile.width, down},
                                      {tile.width - across, 0, across, tile.height},
                                      {0, tile.height - down, tile.width, down},
                                      {0, 0, across, tile.height}}};
    std::vector<Rect> rects;
    for (int side = 0; side < 4; ++side) {
        if (role.shape & 1 << side)
            rects.push_back(strips[side]);
    }
    return rects;
}

} // namespace undercroft
