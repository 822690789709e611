#include "ui/tools/split_tool.h"

#include "core/edit/cuts.h"
#include "core/edit/room_edits.h"
#include "ui/render/outline.h"

namespace undercroft {

QStringList SplitTool::hints() const
{
    return {tr("Click in a room: cut it the short way across"), tr("Drag: cut in that direction")};
}

Drag SplitTool::dragFrom(const Pointer& start) const
{
    if (start.button != Qt::LeftButton)
        return {};
    return [this, start](const Pointer& now, bool moved) {
        const QPointF pull = now.position - start.position;
        std::optional<Edge::Side> side;
        if (moved)
            side = std::abs(pull.y()) > std::abs(pull.x()) ? Edge::Side::East : Edge::Side::South;
        // A stroke across a room, as with a knife, starts outside it.
        const QPointF point = layout().roomAt(start.cell) ? start.position : start.position + pull / 2;
        const std::optional<Cut> cut = cutNear(layout(), point, side);
        if (!cut)
            return Proposal{.withinCell = true};
        const RoomHandle room = layout().roomAt(cut->through.cell);
        return Proposal{
            .name = tr("Split room"),
            .edit = [edge = cut->through](const Layout& before) { return splitRoom(before, edge); },
            .line = lineOf(cut->first, cut->length),
            .withinCell = true,
            .heavy = isHeavy(layout()[room].cells.size())};
    };
}

} // namespace undercroft
