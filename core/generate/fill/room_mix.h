#pragma once

#include "core/generate/shapes/shape.h"

namespace undercroft {

/// A room that has been decided on and has no place yet.
struct RoomPlan {
    const Shape* shape = nullptr; ///< Null for a prefab.
    RoomParams params;            ///< Without a size while it has the one that its seed and recipe give.
    Seed seed{};
    int cells = 0;
    int side = 0; ///< Of a square that about holds it.

    const ShapeName& shapeName() const { return shape ? shape->name : prefabShape; }
    bool isRegular() const { return !shape || shape->regular; }
    /// With about this area. A prefab keeps its own.
    RoomPlan resized(double area) const;
    /// No wider than this, if it is a shape that cannot bend.
    RoomPlan narrowedTo(int width) const;
};

/// A valid recipe's shapes and prefabs, to draw from by weight.
class RoomMix {
public:
    RoomMix(const Recipe& recipe, std::span<const Prefab> prefabs);

    RoomPlan draw(Random& random) const;
    double meanCells() const { return m_meanCells; }

private:
    struct Choice {
        RoomPlan plan;
        double weightUpToHere = 0;
    };

    std::vector<Choice> m_choices;
    double m_scale;
    double m_meanCells = 0;
};

} // namespace undercroft
