#pragma once

#include "core/model/layout.h"

#include <functional>

namespace undercroft {

class Growth;

inline const ShapeName caveShape{"cave"};
inline const ShapeName diamondShape{"diamond"};
inline const ShapeName roundShape{"round"};
inline const ShapeName rectShape{"rect"};
/// The floor of the embedded prefab that `RoomParams::prefab` names. It is not in the table.
inline const ShapeName prefabShape{"prefab"};

/// How large a room is to be. `cells` is always set; a `radius`, where there is one, leads.
struct Extent {
    int cells = 0;
    int radius = 0;

    RoomParams asParams() const
    {
        return radius > 0 ? RoomParams{.radius = radius} : RoomParams{.cells = cells};
    }
};

/// The cells with x² + y² <= r² + r.
int cellsInDisc(int radius);

/// One way to grow a room, described in a file of its own. Every shape takes its size as cells or as a
/// radius.
struct Shape {
    enum class Measure : std::uint8_t { Cells, Radius };

    ShapeName name;
    QString label;
    Measure measure = Measure::Cells; ///< The more natural of the two, for a form to offer.
    int usualLow = 0;                 ///< The usual sizes, in that measure, both included.
    int usualHigh = 0;
    int usualStep = 1;
    bool regular = false; ///< Its outline is geometric, and looks best whole.
    int (*cellsAtRadius)(int radius) = cellsInDisc;
    /// Takes cells from the origin on, and returns how many it would have taken with nothing in the way.
    int (*grow)(Growth& growth, Extent extent, Random& random) = nullptr;

    /// What the parameters ask for; without any, a usual size with its area multiplied by `scale`.
    Extent extentFor(const RoomParams& params, double scale, Seed seed) const;
    /// The extent nearest to an area that leaves the outline whole.
    Extent extentNear(double cells) const;
    /// The mean of the usual sizes.
    int usualCells() const;
};

/// In the order of the editor's number keys.
std::span<const Shape> shapeTable();
/// Null for a name that is not in the table.
const Shape* findShape(const ShapeName& name);
/// The error for such a name, which lists the table.
Failure unknownShape(const ShapeName& name);

/// Whether a room may take a cell. It must be false off the map, and is asked at most once for each cell.
using FreeTest = std::function<bool(Cell)>;

struct GrowRequest {
    ShapeName shape;
    Cell origin;
    RoomParams params;
    Seed seed{};
    double scale = 1;                ///< The recipe's room size, for when `params` give none.
    std::span<const Prefab> prefabs; ///< The layout's, for the prefab shape.
};

struct Grown {
    CellSet cells; ///< One piece that holds the origin; empty only if the origin is not free.
    int asked = 0; ///< What it would have had with nothing in the way.
};

/// Grows a shape through free cells that share a side. The cost follows the room, not the map. It fails only
/// on a shape, prefab or size that does not exist.
Result<Grown> growShape(const GrowRequest& request, const FreeTest& isFree);

} // namespace undercroft
