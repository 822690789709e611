#pragma once

#include "core/formats/export/cell_walls.h"

namespace undercroft {

/// The neighbours of a tile as bits, clockwise from 1 north and 2 north-east to 128 north-west.
using Neighbours = std::uint8_t;

/// The step to the neighbour of each bit.
inline constexpr std::array<Cell, 8> neighbourSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// The neighbours that lie beyond these sides.
constexpr Neighbours neighboursAt(Sides sides)
{
    return Neighbours((sides & 1) | (sides & 2) << 1 | (sides & 4) << 2 | (sides & 8) << 3);
}

/// A position in `tileRoles()`.
using RoleIndex = std::uint8_t;

/// A job that a tile does, which a skin gives to tiles of its own.
struct TileRole {
    enum class Kind { None, Floor, Corridor, Wall, ThinWall, Door };

    Kind kind = Kind::None;
    QString name; ///< In a skin file.
    /// A wall's solid Neighbours, or a thin wall's Sides.
    std::uint8_t shape = 0;
    PassageKind door = PassageKind::Open;
    bool vertical = false;           ///< A door in a wall that runs north to south.
    std::vector<RoleIndex> standIns; ///< The roles to use, best first, where a skin lacks this one.
};

namespace roles {
inline constexpr RoleIndex none = 0;
inline constexpr RoleIndex floor = 1;
inline constexpr RoleIndex corridor = 2;
inline constexpr RoleIndex anyWall = 3; ///< Stands in for each of the 47 shapes.
inline constexpr RoleIndex firstDoor = 4;
inline constexpr RoleIndex firstThinWall = firstDoor + 6;
inline constexpr RoleIndex firstWall = firstThinWall + 15;
inline constexpr RoleIndex count = firstWall + 47;

/// A corner counts only with both sides next to it, which folds the 256 cases into 47.
RoleIndex wall(Neighbours solid);
constexpr RoleIndex thinWall(Sides sides)
{
    return sides == 0 ? none : RoleIndex(firstThinWall + sides - 1);
}
/// None for an open passage.
constexpr RoleIndex door(PassageKind kind, bool vertical)
{
    return kind == PassageKind::Open ? none : RoleIndex(firstDoor + 2 * (int(kind) - 1) + int(vertical));
}
} // namespace roles

std::span<const TileRole> tileRoles();
/// `roles::none` if there is no such role.
RoleIndex findRole(const QString& name);

/// What a tile in this role blocks, in its own pixels.
std::vector<Rect> collisionOf(const TileRole& role, Size tile);

} // namespace undercroft
