#pragma once

#include "core/base/parameter.h"

namespace undercroft {

/// How to fill an area. `parameters()` describes each member; a file leaves out those at their default.
struct Recipe {
    QString preset; ///< The preset it began as; only a label.
    QString method = QStringLiteral("grow");
    Weights shapes{{QStringLiteral("cave"), 2}, {QStringLiteral("diamond"), 2}, {QStringLiteral("round"), 1}};
    Weights prefabs;
    double nested = 0;
    double roomSize = 1;
    double floorShare = 0.36;
    int roomCount = 0;
    int gap = 0;
    double prune = 0.8;
    int reach = 5;
    double loops = 0.15;
    double wiggle = 0.2;
    int corridorWidth = 1;
    double doors = 0.5;
    double secrets = 0.05;
    double things = 0.3;

    static std::span<const Parameter<Recipe>> parameters();
    bool operator==(const Recipe&) const = default;
};

} // namespace undercroft
