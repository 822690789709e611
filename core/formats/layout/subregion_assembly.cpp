#include "core/formats/layout/subregion_assembly.h"

#include "core/base/field.h"
#include "core/base/text.h"

#include <unordered_set>

namespace undercroft {
namespace {

/// The cells of a set that are marked in a field.
CellSet markedAmong(const CellSet& cells, const Field<std::uint8_t>& marks)
{
    std::vector<Run> marked;
    for (const Run run : cells.runs()) {
        const std::uint8_t* row = &marks[Cell{0, run.y}];
        for (const std::uint8_t* next = row + run.left; next != row + run.right;) {
            const std::uint8_t* first = std::find(next, row + run.right, 1);
            next = std::find(first, row + run.right, 0);
            marked.push_back({run.y, int(first - row), int(next - row)});
        }
    }
    return CellSet::fromRuns(std::move(marked));
}

class SubregionAssembler {
public:
    SubregionAssembler(Layout& layout, Faults& faults) : m_layout(layout), m_faults(faults) {}

    void assemble(ListedRecords& records)
    {
        if (!records.subregions.empty()) {
            m_held = Field<std::uint8_t>(m_layout.bounds());
            m_holdersOfRow.resize(m_layout.size().height);
        }
        takeEach(records.subregions, m_faults, [this](SubregionRecord& record) { add(record); });
        takeEach(records.gates, m_faults, [this](Gate& gate) { add(gate); });
        m_layout.setSubregions(std::move(m_subregions));
        m_layout.setGates(std::move(m_gates));
    }

private:
    void add(SubregionRecord& record)
    {
        Subregion& subregion = record.subregion;
        for (Rect& rect : record.rects) {
            if (!m_layout.bounds().contains(rect))
                m_faults.report(
                    filled(Text::tr("Subregion \"%1\" reaches off the map with its %2 rectangle at %3"),
                           shortened(subregion.id), rect.size(), rect.topLeft()),
                    Text::tr("cut it at the edge"));
            rect = rect & m_layout.bounds();
        }
        std::erase(record.rects, Rect{});
        subregion.area = Area(std::move(record.rects));
        const CellSet shared = markedAmong(subregion.area.cells(), m_held);
        if (!shared.empty()) {
            const auto other = std::ranges::find_if(m_holdersOfRow[shared.first().y], [&](int earlier) {
                return m_subregions[earlier].area.cells().contains(shared.first());
            });
            m_faults.report(filled(Text::tr("Subregions \"%1\" and \"%2\" overlap at %3"),
                                   shortened(m_subregions[*other].id), subregion.id, shared.first()),
                            tookCells(shared, subregion.id.text()), shared.first());
            m_faults.countOverlap(shared);
            subregion.area = Area(subregion.area.cells() - shared);
        }
        if (subregion.area.cells().empty())
            return m_faults.drop(filled(Text::tr("Subregion \"%1\" has no cells"), subregion.id));
        while (!m_subregionIds.insert(subregion.id).second)
            m_faults.rename(subregion.id, subregion.area.cells().first());
        m_held.fill(subregion.area.cells(), 1);
        for (const Run run : subregion.area.cells().runs())
            m_holdersOfRow[run.y].push_back(int(m_subregions.size()));
        m_subregions.push_back(std::move(subregion));
    }

    void add(Gate& gate)
    {
        const auto broken = [&](const QString& pattern, const SubregionId& named) {
            m_faults.drop(filled(pattern, gate.from, gate.to, named));
        };
        for (const SubregionId& end : {gate.from, gate.to}) {
            if (!m_subregionIds.contains(end))
                return broken(Text::tr("The gate from \"%1\" to \"%2\" names a missing subregion, \"%3\""),
                              end);
        }
        if (gate.from == gate.to)
            return broken(Text::tr("The gate from \"%1\" to \"%2\" never leaves \"%3\""), gate.from);
        m_gates.push_back(std::move(gate));
    }

    Layout& m_layout;
    Faults& m_faults;
    std::vector<Subregion> m_subregions;
    std::unordered_set<SubregionId> m_subregionIds;
    Field<std::uint8_t> m_held;                   ///< Whether a subregion has the cell.
    std::vector<std::vector<int>> m_holdersOfRow; ///< Positions in `m_subregions`.
    std::vector<Gate> m_gates;
};

} // namespace

void assembleSubregions(Layout& layout, ListedRecords& records, Faults& faults)
{
    SubregionAssembler(layout, faults).assemble(records);
}

} // namespace undercroft
