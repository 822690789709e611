#include "ui/tools/corridor_tool.h"

#include "core/edit/room_edits.h"
#include "ui/tools/options.h"

#include <QCheckBox>
#include <QSpinBox>

namespace undercroft {

QStringList CorridorTool::hints() const
{
    return {tr("Drag from one room to another: dig a corridor"), tr("Let go on rock: a dead end")};
}

QList<QWidget*> CorridorTool::createOptions()
{
    return {labelled(tr("Width"), numberOption(QStringLiteral("corridorWidth"),
                                               tr("In cells, where there is space."), 1, 3, m_width)),
            checkOption(QStringLiteral("corridorDoors"), tr("Doors at its ends"),
                        tr("Otherwise it opens straight into the rooms."), m_doors)};
}

Drag CorridorTool::dragFrom(const Pointer& start) const
{
    if (start.button != Qt::LeftButton)
        return {};
    return [this, from = start.cell](const Pointer& now, bool /*moved*/) {
        const Cell to = now.cell;
        Proposal proposal{.name = tr("Dig corridor"), .outline = CellSet::fromCells({from, to})};
        if (to == from || (layout().roomAt(from) && layout().roomAt(from) == layout().roomAt(to)))
            return proposal;
        proposal.edit = [request = DigRequest{from, to, m_width, m_doors, seed()}](const Layout& before) {
            return digCorridor(before, request);
        };
        proposal.heavy = isHeavy(qint64(stepsBetween(from, to)) * stepsBetween(from, to));
        return proposal;
    };
}

} // namespace undercroft
