#include "ui/tools/corridor_tool.h"

#include "core/generate/corridor.h"
#include "ui/tools/options.h"

#include <QSpinBox>

namespace undercroft {

QStringList CorridorTool::hints() const
{
    return {tr("Drag from one room to another: dig a corridor"), tr("Let go on rock: a dead end")};
}

QList<QWidget*> CorridorTool::createOptions()
{
    return {labelled(tr("Width"), numberOption(QStringLiteral("corridorWidth"),
                                               tr("In cells, where there is space."), 1, 3, m_width))};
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
        proposal.edit = [from, to, width = m_width, route = seed()](const Layout& before) {
            return routeCorridor(before, from, to, width, route).map([&](Outcome dug) {
                Selection added = Selection::addedBy(before, dug.layout);
                if (!added.rooms.empty())
                    added.passages.clear();
                return Edited(std::move(dug), std::move(added));
            });
        };
        proposal.heavy = Proposal::isHeavy(qint64(stepsBetween(from, to)) * stepsBetween(from, to));
        return proposal;
    };
}

} // namespace undercroft
