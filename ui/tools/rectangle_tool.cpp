#include "ui/tools/rectangle_tool.h"

namespace undercroft {

QStringList RectangleTool::hints() const
{
    return QStringList{tr("Drag: a rectangle"), tr("Shift: a square")} + inkHints();
}

Drag RectangleTool::dragFrom(const Pointer& start) const
{
    return [this, start](const Pointer& now, bool moved) {
        Cell span = now.cell - start.cell;
        if (now.modifiers.testFlag(Qt::ShiftModifier)) {
            const int side = std::max(std::abs(span.x), std::abs(span.y));
            span = {span.x < 0 ? -side : side, span.y < 0 ? -side : side};
        }
        const Rect rect = Rect::spanning(start.cell, start.cell + span) & layout().bounds();
        Proposal proposal = paintProposal(start, now, CellSet(rect));
        proposal.caption = moved ? sizeCaption(rect.size()) : QString();
        return proposal;
    };
}

} // namespace undercroft
