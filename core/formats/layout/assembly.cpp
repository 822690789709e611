#include "core/formats/layout/assembly.h"

#include "core/base/text.h"
#include "core/formats/layout/subregion_assembly.h"
#include "core/model/floor.h"
#include "core/model/invariants.h"
#include "core/model/upkeep.h"

namespace undercroft {
namespace {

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
        takeEach(list, m_faults, [this](Record& record) { add(record); });
    }

    void keepOnMap(Room& room)
    {
        const Rect map = m_layout.bounds();
        if (map.contains(room.cells.bounds() | room.paintedOut.bounds()))
            return;
        const CellSet off = (room.cells | room.paintedOut) - CellSet(map);
        m_faults.report(
            filled(Text::tr("Room \"%1\" reaches off the %2 map at %3"), room.id, map.size(), off.first()),
            tookCells(off, room.id.text()), off.first());
        room.cells = room.cells - off;
        room.paintedOut = room.paintedOut - off;
    }

    void add(Room& room)
    {
        keepOnMap(room);
        const CellSet shared = floorIn(m_layout, room.cells);
        if (!shared.empty()) {
            m_faults.report(filled(Text::tr("Rooms \"%1\" and \"%2\" overlap at %3"),
                                   shortened(m_layout[m_layout.roomAt(shared.first())].id), room.id,
                                   shared.first()),
                            tookCells(shared, room.id.text()), shared.first());
            m_faults.countOverlap(shared);
            room.cells = room.cells - shared;
        }
        if (room.cells.empty())
            return m_faults.drop(filled(Text::tr("Room \"%1\" has no cells"), room.id));
        room.paintedIn = room.paintedIn & room.cells;
        while (m_layout.rooms().find(room.id))
            m_faults.rename(room.id, room.cells.first());

        const RoomHandle handle = m_layout.add(std::move(room));
        if (!m_layout[handle].carvedFrom.empty())
            m_carved.push_back({handle, m_faults.place()});
        if (!m_layout[handle].cells.isOnePiece())
            split(handle);
    }

    void split(RoomHandle handle)
    {
        const CellSet cells = m_layout[handle].cells;
        const std::vector<CellSet> pieces = cells.pieces();
        m_faults.report(filled(Text::tr("Room \"%1\" is in %2 pieces, one of them at %3"),
                               m_layout[handle].id, pieces.size(), pieces.back().first()),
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
            m_faults.turnTo(place);
            m_faults.report(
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
            return m_faults.drop(
                about(Text::tr("The passage from %1 to %2 does not join side-by-side cells")), cell);
        for (int index = 0; index < passage.width; ++index) {
            if (m_layout.passageAt(passage.edge(index)))
                return m_faults.drop(about(Text::tr("The passage from %1 to %2 shares an edge with another")),
                                     cell);
        }
        if (passage.kind == PassageKind::Locked && passage.keys.empty()) {
            m_faults.report(about(Text::tr("The passage from %1 to %2 is locked but has no \"keys\"")),
                            Text::tr("made it a door"), cell);
            passage.kind = PassageKind::Door;
        } else if (passage.kind != PassageKind::Locked && !passage.keys.empty()) {
            m_faults.report(about(Text::tr("The passage from %1 to %2 has \"keys\" but is not locked")),
                            Text::tr("removed them"), cell);
            passage.keys.clear();
        }
        while (!passage.id.empty() && m_layout.passages().find(passage.id))
            m_faults.rename(passage.id, cell);
        if (joinsTwoRooms(m_layout, passage)) {
            m_layout.add(std::move(passage));
            return;
        }
        const QString problem = about(Text::tr("The passage from %1 to %2 does not lie between two rooms"));
        m_faults.report(problem, addNarrowed(passage) ? Text::tr("narrowed it") : Text::tr("removed it"),
                        cell);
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
            return m_faults.drop(about(Text::tr("Thing \"%1\" at %2 does not stand on floor")), thing.at);
        if (thing.kind == kinds::key && thing.key.empty())
            return m_faults.drop(about(Text::tr("Thing \"%1\" at %2 is a key but has no \"key\"")), thing.at);
        if (thing.kind != kinds::key && !thing.key.empty()) {
            m_faults.report(about(Text::tr("Thing \"%1\" at %2 has a \"key\" but is not a key")),
                            Text::tr("removed the key name"), thing.at);
            thing.key = {};
        }
        if (const Thing* twin = m_layout.things().get(thing.id); twin && *twin == thing)
            return m_faults.report(about(Text::tr("Thing \"%1\" at %2 is listed twice")),
                                   Text::tr("kept one"), thing.at);
        while (m_layout.things().find(thing.id))
            m_faults.rename(thing.id, thing.at);
        m_layout.add(std::move(thing));
    }

    Layout& m_layout;
    Faults& m_faults;
    std::vector<Listed<RoomHandle>> m_carved;
};

} // namespace

void assemble(Layout& layout, ListedRecords records, Faults& faults)
{
    assembleSubregions(layout, records, faults);
    Assembler(layout, faults).assemble(std::move(records));
}

} // namespace undercroft
