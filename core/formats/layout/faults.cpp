#include "core/formats/layout/faults.h"

#include "core/model/limits.h"

namespace undercroft {

void Faults::report(const QString& problem, const QString& remedy, std::optional<Cell> cell)
{
    if (m_changes)
        *m_changes << filled(Text::tr("%1: %2."), problem, remedy);
    else
        m_root.failAt(m_place, problem, cell);
}

void Faults::drop(const QString& problem, std::optional<Cell> cell)
{
    report(problem, Text::tr("removed it"), cell);
}

void Faults::countOverlap(const CellSet& shared)
{
    // A few bytes can cover the map, and each overlap is looked at cell by cell. No merge comes near this.
    constexpr int mostCells = 4 * maxSide * maxSide;
    m_overlap += shared.size();
    if (m_overlap > mostCells)
        m_root.failAt(
            m_place, filled(Text::tr("The overlaps are over the limit of %1 cells for a repair"), mostCells));
}

QString tookCells(const CellSet& cells, const QString& from)
{
    return filled(Text::tr("took %1 from \"%2\""),
                  counted(cells.size(), Text::tr("%1 cell"), Text::tr("%1 cells")), from);
}

} // namespace undercroft
