#include "core/base/text.h"
#include "core/generate/shapes/shape_rules.h"

namespace undercroft {

std::span<const Shape> shapeTable()
{
    using enum Shape::Measure;
    // Name, label, usual sizes (measure, low, high, step), regular, cells at a radius, rule.
    static const std::vector<Shape> table{
        {caveShape, Text::tr("Cave"), Cells, 60, 100, 1, false, cellsInDisc, growCave},
        {diamondShape, Text::tr("Diamond"), Cells, 25, 61, 36, true, cellsInDiamond, growDiamond},
        {roundShape, Text::tr("Round"), Radius, 4, 7, 1, true, cellsInDisc, growRound},
        {rectShape, Text::tr("Rectangular"), Cells, 24, 90, 1, true, cellsInSquare, growRect},
        {ShapeName("long"), Text::tr("Long cave"), Cells, 60, 100, 1, false, cellsInDisc, growLong},
        {ShapeName("jagged"), Text::tr("Jagged cave"), Cells, 60, 100, 1, false, cellsInDisc, growJagged},
        {ShapeName("cavern"), Text::tr("Cavern"), Cells, 90, 180, 1, false, cellsInDisc, growCavern},
    };
    return table;
}

} // namespace undercroft
