#include "core/model/invariants.h"

#include "core/base/text.h"
#include "core/model/floor.h"

namespace undercroft {
namespace {

Failure repeatedId(const QString& id, Cell cell)
{
    return refusal(filled(Text::tr("The id \"%1\" is empty or used twice, at %2"), id, cell), cell);
}

/// The first of a room's cells that the grid does not give to it.
std::optional<Cell> firstCellNotHeld(const Layout& layout, RoomHandle room)
{
    std::optional<Cell> lost;
    for (const Run run : layout[room].cells.runs()) {
        forEachStretch(layout, run, [&](Run stretch, RoomHandle holder) {
            if (holder != room && !lost)
                lost = Cell{stretch.left, stretch.y};
        });
    }
    return lost;
}

Result<> checkRecord(const Layout& layout, RoomHandle handle, const Room& room)
{
    if (room.cells.empty())
        return refusal(filled(Text::tr("Room \"%1\" has no cells"), room.id));
    const Cell first = room.cells.first();
    if (layout.rooms().find(room.id) != handle)
        return repeatedId(room.id.text(), first);
    if (!layout.bounds().contains(room.cells.bounds()))
        return refusal(filled(Text::tr("Room \"%1\" reaches off the map"), room.id), first);
    if (const std::optional<Cell> lost = firstCellNotHeld(layout, handle))
        return refusal(filled(Text::tr("Room \"%1\" shares %2 with another room"), room.id, *lost), lost);
    if (!room.cells.isOnePiece()) {
        const Cell stray = room.cells.pieces().back().first();
        return refusal(filled(Text::tr("Room \"%1\" is in several pieces, one at %2"), room.id, stray),
                       stray);
    }
    if (!room.cells.contains(room.paintedIn) || room.cells.intersects(room.paintedOut) ||
        !layout.bounds().contains(room.paintedOut.bounds()))
        return refusal(filled(Text::tr("The painted cells of room \"%1\" do not match its floor"), room.id),
                       first);
    const Room* host = room.carvedFrom.empty() ? nullptr : layout.rooms().get(room.carvedFrom);
    if (!room.carvedFrom.empty() && (!host || host == &room || host->isCorridor()))
        return refusal(
            filled(Text::tr("Room \"%1\" is carved from \"%2\", which is missing, a corridor or itself"),
                   room.id, room.carvedFrom),
            first);
    return {};
}

Result<> checkRecord(const Layout& layout, PassageHandle handle, const Passage& passage)
{
    const auto broken = [&](const QString& pattern) {
        return refusal(filled(pattern, passage.from, passage.to), passage.from);
    };
    if (!joinsTwoRooms(layout, passage))
        return broken(Text::tr("The passage from %1 to %2 does not lie between two rooms"));
    for (int index = 0; index < passage.width; ++index) {
        if (layout.passageAt(passage.edge(index)) != handle)
            return broken(Text::tr("The passage from %1 to %2 shares an edge with another"));
    }
    if ((passage.kind == PassageKind::Locked) == passage.keys.empty())
        return broken(Text::tr("The passage from %1 to %2 must have keys if it is locked, and only then"));
    if (!passage.id.empty() && layout.passages().find(passage.id) != handle)
        return repeatedId(passage.id.text(), passage.from);
    return {};
}

Result<> checkRecord(const Layout& layout, ThingHandle handle, const Thing& thing)
{
    if (layout.things().find(thing.id) != handle)
        return repeatedId(thing.id.text(), thing.at);
    if (!layout.roomAt(thing.at))
        return refusal(filled(Text::tr("Thing \"%1\" at %2 does not stand on floor"), thing.id, thing.at),
                       thing.at);
    if (thing.kind.empty() || (thing.kind == kinds::key) == thing.key.empty())
        return refusal(
            filled(Text::tr("Thing \"%1\" needs a kind, and a key name only if it is a key"), thing.id),
            thing.at);
    return {};
}

template <typename Record>
Result<> checkTable(const Layout& layout, const Table<Record>& table)
{
    for (const auto& [handle, record] : table) {
        if (Result<> sound = checkRecord(layout, handle, record); !sound)
            return sound;
    }
    return {};
}

Result<> checkSubregions(const Layout& layout)
{
    const SubregionList& subregions = layout.subregions();
    for (const Subregion& subregion : subregions) {
        const CellSet& cells = subregion.area.cells();
        if (cells.empty() || !layout.bounds().contains(cells.bounds()))
            return refusal(
                filled(Text::tr("Subregion \"%1\" is empty or reaches off the map"), subregion.id));
        if (subregion.id.empty() || subregions.find(subregion.id) != &subregion)
            return repeatedId(subregion.id.text(), cells.first());
    }
    for (int y = 0; y < layout.size().height; ++y) {
        const auto row = subregions.row(y);
        const auto overlap = std::ranges::adjacent_find(
            row, [](const auto& a, const auto& b) { return a.run.right > b.run.left; });
        if (overlap != row.end()) {
            const Cell cell{overlap[1].run.left, y};
            return refusal(filled(Text::tr("Subregions \"%1\" and \"%2\" overlap at %3"),
                                  subregions[overlap[0].position].id, subregions[overlap[1].position].id,
                                  cell),
                           cell);
        }
    }
    return {};
}

Result<> checkGates(const Layout& layout)
{
    for (const Gate& gate : layout.gates()) {
        if (gate.from == gate.to || !layout.subregions().find(gate.from) ||
            !layout.subregions().find(gate.to) || gate.key.empty())
            return refusal(filled(Text::tr("The gate from \"%1\" to \"%2\" needs two subregions and a key"),
                                  gate.from, gate.to));
    }
    return {};
}

} // namespace

bool joinsTwoRooms(const Layout& layout, const Passage& passage)
{
    if (stepsBetween(passage.from, passage.to) != 1 || passage.width < 1)
        return false;
    const RoomHandle first = layout.roomAt(passage.edge().cell);
    const RoomHandle second = layout.roomAt(passage.edge().otherCell());
    for (int index = 1; index < passage.width; ++index) {
        const Edge edge = passage.edge(index);
        if (layout.roomAt(edge.cell) != first || layout.roomAt(edge.otherCell()) != second)
            return false;
    }
    return liesBetweenRooms(layout, passage.edge());
}

Result<> checkInvariants(const Layout& layout)
{
    return checkTable(layout, layout.rooms())
        .and_then([&] { return checkTable(layout, layout.passages()); })
        .and_then([&] { return checkTable(layout, layout.things()); })
        .and_then([&] { return checkSubregions(layout); })
        .and_then([&] { return checkGates(layout); });
}

} // namespace undercroft
