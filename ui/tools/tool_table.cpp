#include "ui/tools/tool_table.h"

#include "core/base/text.h"
#include "core/generate/shapes/shape.h"
#include "ui/tools/brush_tool.h"
#include "ui/tools/corridor_tool.h"
#include "ui/tools/fill_tool.h"
#include "ui/tools/gate_tool.h"
#include "ui/tools/generation/links_tool.h"
#include "ui/tools/passage_tool.h"
#include "ui/tools/place_tool.h"
#include "ui/tools/rectangle_tool.h"
#include "ui/tools/select_tool.h"
#include "ui/tools/split_tool.h"
#include "ui/tools/stamp_tool.h"
#include "ui/tools/subregion_tool.h"
#include "ui/tools/thing_tool.h"

namespace undercroft {
namespace {

template <typename Kind, typename... Arguments>
auto toolMaker(const Arguments&... arguments)
{
    return [=](Workspace& workspace) { return std::make_unique<Kind>(workspace, arguments...); };
}

void addDrawingTools(std::vector<ToolEntry>& table)
{
    using Ink = PaintTool::Ink;
    using Path = BrushTool::Path;
    table.insert(
        table.end(),
        {
            {"brush", Text::tr("Brush"), Qt::Key_B, Text::tr("Paint floor."),
             toolMaker<BrushTool>(Text::tr("Paint"), Ink::SelectedRoom, Path::Freehand), "strokes"},
            {"line", Text::tr("Line"), Qt::Key_N, Text::tr("Draw a straight line of floor."),
             toolMaker<BrushTool>(Text::tr("Draw line"), Ink::SelectedRoom, Path::Straight), "strokes"},
            {"rectangle", Text::tr("Rectangle"), Qt::Key_P, Text::tr("Draw a rectangle of floor."),
             toolMaker<RectangleTool>()},
            {"fill", Text::tr("Fill"), Qt::Key_F, Text::tr("Fill a pocket of rock with floor."),
             toolMaker<FillTool>()},
            {"eraser", Text::tr("Eraser"), Qt::Key_E, Text::tr("Turn floor to rock."),
             toolMaker<BrushTool>(Text::tr("Erase"), Ink::Rock, Path::Freehand)},
            {"split", Text::tr("Split"), Qt::Key_K, Text::tr("Cut a room in two."), toolMaker<SplitTool>()},
            {"corridor", Text::tr("Corridor"), Qt::Key_C, Text::tr("Dig a corridor from room to room."),
             toolMaker<CorridorTool>(), "ways"},
            {"links", Text::tr("Links"), Qt::Key_J,
             Text::tr("Show primary and secondary links, and build them."), toolMaker<LinksTool>(), "ways"},
            {"passage", Text::tr("Passage"), Qt::Key_D,
             Text::tr("Add, move, retype and pin doors and other passages."), toolMaker<PassageTool>()},
            {"thing", Text::tr("Thing"), Qt::Key_T,
             Text::tr("Place a start, an exit, keys, treasure and more."), toolMaker<ThingTool>()},
            {stampToolId, Text::tr("Stamp"), Qt::Key_M, Text::tr("Stamp a prefab."), toolMaker<StampTool>()},
        });
}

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
    std::vector<ToolEntry> table{
        {"select", Text::tr("Select"), Qt::Key_S, Text::tr("Select and move."), toolMaker<SelectTool>()},
        {"subregion", Text::tr("Subregion"), Qt::Key_G, Text::tr("Drag out, move and shape subregions."),
         toolMaker<SubregionTool>()},
        {"gate", Text::tr("Gate"), QKeySequence("Shift+G"),
         Text::tr("Declare a locked link from one subregion to another."), toolMaker<GateTool>()},
    };
    addShapeTools(table);
    addDrawingTools(table);
    return table;
}

} // namespace undercroft
