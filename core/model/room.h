#pragma once

#include "core/base/cell_set.h"
#include "core/base/parameter.h"
#include "core/base/random.h"
#include "core/model/ids.h"
#include "core/model/properties.h"

#include <optional>

namespace undercroft {

/// How a room came to be: drawn, a corridor, or grown as one of the generators' shapes.
using ShapeName = Name<struct ShapeNameTag>;
inline const ShapeName drawnShape{"drawn"};
inline const ShapeName corridorShape{"corridor"};

/// What a room was grown with. Zero or empty leaves the choice to the shape.
struct RoomParams {
    int cells = 0;
    int radius = 0;
    QString prefab;

    static std::span<const Parameter<RoomParams>> parameters();
    bool operator==(const RoomParams&) const = default;
};

/// A set of floor cells, in one piece.
struct Room {
    RoomId id;
    QString name;
    ShapeName shape = drawnShape;
    std::optional<Cell> origin;
    std::optional<Seed> seed;
    RoomParams params;
    CellSet cells;
    CellSet paintedIn;  ///< Those of `cells` that were added by hand; a reroll keeps them.
    CellSet paintedOut; ///< Cells that were removed by hand; a reroll leaves them out.
    RoomId carvedFrom;  ///< The room, never a corridor, that it trades cells with when it is rerolled.
    bool kept = false;
    bool pinned = false;
    Properties properties;

    bool isCorridor() const { return shape == corridorShape; }
    /// Whether it has a shape to grow again.
    bool isGrown() const { return shape != drawnShape && shape != corridorShape; }
    /// Its name, or else its id.
    QString title() const { return name.isEmpty() ? id.text() : name; }

    bool operator==(const Room&) const = default;
};

} // namespace undercroft
