#include "ui/tools/tool_table.h"

#include "core/base/text.h"
#include "core/generate/shapes/shape.h"
#include "ui/tools/place_tool.h"

namespace undercroft {
namespace {

void addShapeTools(std::vector<ToolEntry>& table)
{
    // The strip has room for a button each for the first shapes; the rest share one.
    constexpr int ownButtons = 3;
    int number = 0;
    for (const Shape& shape : shapeTable()) {
        ++number;
        table.push_back(
            {shape.name.text(), shape.label, number <= 9 ? QKeySequence(toText(number)) : QKeySequence(),
             Text::tr("Place a room of this shape."),
             [&shape](Workspace& workspace) { return std::make_unique<PlaceTool>(workspace, shape); },
             number > ownButtons ? QStringLiteral("shapes") : QString()});
    }
}

} // namespace

std::vector<ToolEntry> toolTable()
{
    std::vector<ToolEntry> table;
    addShapeTools(table);
    return table;
}

} // namespace undercroft
