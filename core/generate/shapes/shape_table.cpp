#include "core/base/table_row.h"
#include "core/generate/shapes/shape.h"

namespace undercroft {

std::span<const Shape> shapeTable()
{
    static const std::vector<Shape> table{
        UNDERCROFT_ROW(Shape, describeCave),    //
        UNDERCROFT_ROW(Shape, describeDiamond), //
        UNDERCROFT_ROW(Shape, describeRound),   //
        UNDERCROFT_ROW(Shape, describeRect),    //
        UNDERCROFT_ROW(Shape, describeLong),    //
        UNDERCROFT_ROW(Shape, describeJagged),  //
        UNDERCROFT_ROW(Shape, describeCavern),  //
    };
    return table;
}

} // namespace undercroft
