#include "core/formats/layout/assembly.h"

#include "core/base/text.h"
#include "core/model/floor.h"
#include "core/model/invariants.h"
#include "core/model/limits.h"
#include "core/model/upkeep.h"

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

/// A repair can name one record in the note on every other, so its id must not be repeated at any length.
template <typename Id>
QString shortened(const Id& id)
{
    constexpr std::size_t longest = 200;
    return id.utf8().size() <= longest ? id.text() : Id(id.utf8().substr(0, longest)).text() + u'…';
}

QString tookCells(const CellSet& cells, const QString& from)
{
    return filled(Text::tr("took %1 from \"%2\""),
                  counted(cells.size(), Text::tr("%1 cell"), Text::tr("%1 cells")), from);
}

// Where records clash in a repair, the one of higher rank stays: the designer's own work, and locks.
int repairRank(const Room& room)
{
    return 4 * int(room.pinned) + 2 * int(room.kept) + int(!room.isCorridor());
}

int repairRank(const Passage& passage)
{
    return 2 * int(passage.pinned) + int(passage.kind == PassageKind::Locked);
}

class Assembler {
public:
    Assembler(Layout& layout, Faults& faults) : m_layout(layout), m_faults(faults) {}

    void assemble(ListedRecords records)
    {
        if (!records.subregions.empty()) {
            m_held = Field<std::uint8_t>(m_layout.bounds());
            m_holdersOfRow.resize(m_layout.size().height);
        }
        addEach(records.subregions);
        m_held = {};
        m_layout.setSubregions(std::move(m_subregions));
        addEach(records.gates);
        m_layout.setGates(std::move(m_gates));
        addEach(records.rooms);
        resolveCarving();
        addEach(records.passages);
        addEach(records.things);
    }

private:
    template <typename Record>
    void addEach(std::deque<Listed<Record>>& list)
    {
        if constexpr (requires(Record record) { repairRank(record); }) {
            if (m_faults.repairing())
                std::ranges::stable_sort(list, std::greater(),
                                         [](const auto& listed) { return repairRank(listed.record); });
        }
        for (; !list.empty() && !m_faults.stopped(); list.pop_front()) {
            m_place = list.front().place;
            add(list.front().record);
        }
    }

    void report(const QString& problem, const QString& remedy, std::optional<Cell> cell = {})
    {
        m_faults.report(m_place, problem, remedy, cell);
    }

    void drop(const QString& problem, std::optional<Cell> cell = {})
    {
        report(problem, Text::tr("removed it"), cell);
    }

    /// A few bytes can cover the map, and each overlap is looked at cell by cell. No merge comes near this.
    void countOverlap(const CellSet& shared)
    {
        constexpr int mostLayers = 4;
        m_overlap += shared.size();
        if (m_overlap > mostLayers * maxSide * maxSide)
            m_faults.giveUp(m_place,
                            filled(Text::tr("The overlaps are over the limit of %1 cells for a repair"),
                                   mostLayers * maxSide * maxSide));
    }

    template <typename Id>
    void rename(Id& id, Cell cell)
    {
        const Id before = std::exchange(id, Id(m_freshIds.id()));
        report(filled(Text::tr("The id \"%1\" is used twice, the second time at %2"), before, cell),
               filled(Text::tr("renamed that one \"%1\""), id), cell);
    }

    void add(SubregionRecord& record)
    {
        Subregion& subregion = record.subregion;
        for (Rect& rect : record.rects) {
            if (!m_layout.bounds().contains(rect))
                report(filled(Text::tr("Subregion \"%1\" reaches off the map with its %2 rectangle at %3"),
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
            report(filled(Text::tr("Subregions \"%1\" and \"%2\" overlap at %3"),
                          shortened(m_subregions[*other].id), subregion.id, shared.first()),
                   tookCells(shared, subregion.id.text()), shared.first());
            countOverlap(shared);
            subregion.area = Area(subregion.area.cells() - shared);
        }
        if (subregion.area.cells().empty())
            return drop(filled(Text::tr("Subregion \"%1\" has no cells"), subregion.id));
        while (!m_subregionIds.insert(subregion.id).second)
            rename(subregion.id, subregion.area.cells().first());
        m_held.fill(subregion.area.cells(), 1);
        for (const Run run : subregion.area.cells().runs())
            m_holdersOfRow[run.y].push_back(int(m_subregions.size()));
        m_subregions.push_back(std::move(subregion));
    }

    void add(Gate& gate)
    {
        const auto broken = [&](const QString& pattern, const SubregionId& named) {
            drop(filled(pattern, gate.from, gate.to, named));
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

    void keepOnMap(Room& room)
    {
        const Rect map = m_layout.bounds();
        if (map.contains(room.cells.bounds() | room.paintedOut.bounds()))
            return;
        const CellSet off = (room.cells | room.paintedOut) - CellSet(map);
        report(filled(Text::tr("Room \"%1\" reaches off the %2 map at %3"), room.id, map.size(), off.first()),
               tookCells(off, room.id.text()), off.first());
        room.cells = room.cells - off;
        room.paintedOut = room.paintedOut - off;
    }

    void add(Room& room)
    {
        keepOnMap(room);
        const CellSet shared = floorIn(m_layout, room.cells);
        if (!shared.empty()) {
            report(filled(Text::tr("Rooms \"%1\" and \"%2\" overlap at %3"),
                          shortened(m_layout[m_layout.roomAt(shared.first())].id), room.id, shared.first()),
                   tookCells(shared, room.id.text()), shared.first());
            countOverlap(shared);
            room.cells = room.cells - shared;
        }
        if (room.cells.empty())
            return drop(filled(Text::tr("Room \"%1\" has no cells"), room.id));
        room.paintedIn = room.paintedIn & room.cells;
        while (m_layout.rooms().find(room.id))
            rename(room.id, room.cells.first());

        const RoomHandle handle = m_layout.add(std::move(room));
        if (!m_layout[handle].carvedFrom.empty())
            m_carved.push_back({handle, m_place});
        if (!m_layout[handle].cells.isOnePiece())
            split(handle);
    }

    void split(RoomHandle handle)
    {
        const CellSet cells = m_layout[handle].cells;
        const std::vector<CellSet> pieces = cells.pieces();
        report(filled(Text::tr("Room \"%1\" is in %2 pieces, one of them at %3"), m_layout[handle].id,
                      pieces.size(), pieces.back().first()),
               Text::tr("made each piece a room"), pieces.back().first());
        if (!m_faults.stopped())
            reshapeRoom(m_layout, handle, cells);
    }

    void resolveCarving()
    {
        for (const auto& [handle, place] : m_carved) {
            const Room& room = m_layout[handle];
            const Room* host = m_layout.rooms().get(room.carvedFrom);
            if (host && host != &room && !host->isCorridor())
                continue;
            m_faults.report(
                place,
                filled(Text::tr(
                           "Room \"%1\" at %2 is carved from \"%3\", which is missing, a corridor or itself"),
                       room.id, room.cells.first(), room.carvedFrom),
                Text::tr("removed the reference"), room.cells.first());
            m_layout.change(handle, [](Room& orphan) { orphan.carvedFrom = {}; });
        }
    }

    void add(Passage& passage)
    {
        const Cell cell = passage.from;
        const auto about = [&, to = passage.to](const QString& pattern) { return filled(pattern, cell, to); };
        if (stepsBetween(passage.from, passage.to) != 1)
            return drop(about(Text::tr("The passage from %1 to %2 does not join side-by-side cells")), cell);
        for (int index = 0; index < passage.width; ++index) {
            if (m_layout.passageAt(passage.edge(index)))
                return drop(about(Text::tr("The passage from %1 to %2 shares an edge with another")), cell);
        }
        if (passage.kind == PassageKind::Locked && passage.keys.empty()) {
            report(about(Text::tr("The passage from %1 to %2 is locked but has no \"keys\"")),
                   Text::tr("made it a door"), cell);
            passage.kind = PassageKind::Door;
        } else if (passage.kind != PassageKind::Locked && !passage.keys.empty()) {
            report(about(Text::tr("The passage from %1 to %2 has \"keys\" but is not locked")),
                   Text::tr("removed them"), cell);
            passage.keys.clear();
        }
        while (!passage.id.empty() && m_layout.passages().find(passage.id))
            rename(passage.id, cell);
        if (joinsTwoRooms(m_layout, passage)) {
            m_layout.add(std::move(passage));
            return;
        }
        const QString problem = about(Text::tr("The passage from %1 to %2 does not lie between two rooms"));
        report(problem, addNarrowed(passage) ? Text::tr("narrowed it") : Text::tr("removed it"), cell);
    }

    /// False if no part of it lies between two rooms.
    bool addNarrowed(Passage& passage)
    {
        while (passage.width > 1 && !m_layout.bounds().contains(passage.bounds()))
            --passage.width;
        if (!m_layout.bounds().contains(passage.bounds()))
            return false;
        m_layout.add(passage);
        return dropUnsupported(m_layout, CellSet(passage.bounds())).removedPassages == 0;
    }

    void add(Thing& thing)
    {
        const auto about = [&](const QString& pattern) { return filled(pattern, thing.id, thing.at); };
        if (!m_layout.roomAt(thing.at))
            return drop(about(Text::tr("Thing \"%1\" at %2 does not stand on floor")), thing.at);
        if (thing.kind == kinds::key && thing.key.empty())
            return drop(about(Text::tr("Thing \"%1\" at %2 is a key but has no \"key\"")), thing.at);
        if (thing.kind != kinds::key && !thing.key.empty()) {
            report(about(Text::tr("Thing \"%1\" at %2 has a \"key\" but is not a key")),
                   Text::tr("removed the key name"), thing.at);
            thing.key = {};
        }
        if (const Thing* twin = m_layout.things().get(thing.id); twin && *twin == thing)
            return report(about(Text::tr("Thing \"%1\" at %2 is listed twice")), Text::tr("kept one"),
                          thing.at);
        while (m_layout.things().find(thing.id))
            rename(thing.id, thing.at);
        m_layout.add(std::move(thing));
    }

    Layout& m_layout;
    Faults& m_faults;
    qsizetype m_place = 0;
    Random m_freshIds{Seed{}, "repair"};
    std::vector<Subregion> m_subregions;
    std::unordered_set<SubregionId> m_subregionIds;
    Field<std::uint8_t> m_held;                   ///< Whether a subregion has the cell.
    std::vector<std::vector<int>> m_holdersOfRow; ///< Positions in `m_subregions`.
    int m_overlap = 0;
    std::vector<Gate> m_gates;
    std::vector<Listed<RoomHandle>> m_carved;
};

} // namespace

void Faults::report(qsizetype place, const QString& problem, const QString& remedy, std::optional<Cell> cell)
{
    if (m_changes)
        *m_changes << filled(Text::tr("%1: %2."), problem, remedy);
    else
        m_root.failAt(place, problem, cell);
}

void assemble(Layout& layout, ListedRecords records, Faults& faults)
{
    Assembler(layout, faults).assemble(std::move(records));
}

} // namespace undercroft
