#include "core/edit/room_edits.h"

#include "core/base/text.h"
#include "core/edit/selected_records.h"
#include "core/edit/walls.h"
#include "core/generate/corridor.h"
#include "core/model/floor.h"

#include <map>
#include <ranges>

namespace undercroft {
namespace {

/// A stable sort, the greatest first, that works out each key once: counting a room's cells is not free.
template <typename Value, typename KeyOf>
void sortDownBy(std::vector<Value>& values, KeyOf keyOf)
{
    std::multimap<std::invoke_result_t<KeyOf, const Value&>, Value, std::greater<>> sorted;
    for (Value& value : values) {
        const auto key = std::invoke(keyOf, value);
        sorted.emplace(key, std::move(value));
    }
    std::ranges::move(std::views::values(sorted), values.begin());
}

/// The cells of a room that lie beyond an edge's line and are joined to that edge.
CellSet partBeyond(const CellSet& cells, Edge edge)
{
    const Rect box = cells.bounds();
    const Cell start = edge.otherCell();
    const Rect beyond = edge.side == Edge::Side::East
                            ? Rect::fromSides(start.x, box.y, box.right(), box.bottom())
                            : Rect::fromSides(box.x, start.y, box.right(), box.bottom());
    std::vector<CellSet> pieces = (cells & CellSet(beyond)).pieces();
    return std::move(
        *std::ranges::find_if(pieces, [&](const CellSet& piece) { return piece.contains(start); }));
}

/// For each piece of `rest`, the edge of its seam with `part` that is nearest to the chosen one.
std::vector<Edge> openingsBetween(const CellSet& part, const CellSet& rest, Edge chosen)
{
    std::vector<Edge> openings;
    for (const CellSet& piece : rest.pieces()) {
        openings.push_back(std::ranges::min(seamBetween(piece, part), {},
                                            [&](Edge edge) { return stepsBetween(edge.cell, chosen.cell); }));
    }
    return openings;
}

/// The rock that lies straight between two of the rooms and beside no other room.
CellSet wallsBetween(const Layout& layout, const CellSet& floor)
{
    std::vector<Cell> cells;
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
        for (const Cell cell : (floor.translated(step) & floor.translated(step * -1)) - floor) {
            if (layout.roomAt(cell + step) != layout.roomAt(cell - step))
                cells.push_back(cell);
        }
    }
    const CellSet walls = CellSet::fromCells(cells);
    return walls - (floorIn(layout, walls.withNeighbours()) - floor).withNeighbours();
}

/// Replaces the rooms with one that has the cells.
RoomId mergeInto(Layout& draft, std::vector<RoomHandle> rooms, CellSet cells)
{
    sortDownBy(rooms, [&](RoomHandle room) {
        return std::pair(!draft[room].isCorridor(), draft[room].cells.size());
    });
    const RoomHandle heir = rooms.front();
    Room merged{.id = draft[heir].id,
                .shape = draft[heir].isCorridor() ? corridorShape : drawnShape,
                .cells = std::move(cells),
                .kept = true};
    for (const RoomHandle handle : rooms) {
        const Room& room = draft[handle];
        merged.name = merged.name.isEmpty() ? room.name : merged.name;
        merged.pinned = merged.pinned || room.pinned;
        for (const auto& [name, value] : room.properties.asKeyValueRange()) {
            if (!merged.properties.contains(name))
                merged.properties.insert(name, value);
        }
    }
    removeRooms(draft, std::span(rooms).subspan(1));
    draft.replace(heir, std::move(merged));
    return draft[heir].id;
}

} // namespace

Result<Edited> digCorridor(const Layout& layout, const DigRequest& request)
{
    Result<Outcome> dug = routeCorridor(layout, request.from, request.to, request.width, request.seed);
    if (!dug)
        return failure(dug);
    Layout& draft = dug->layout;
    const auto isInRoom = [&](Cell cell) { return !draft[draft.roomAt(cell)].isCorridor(); };
    Selection added = Selection::addedBy(layout, draft);
    const CellSet floor = floorOf(draft, selectedHandles<Room>(draft, added));
    if (const auto cell = draft.settings().thinWalls ? std::nullopt : firstThinWall(draft, floor)) {
        if (request.width == 1)
            return refusal(filled(Text::tr("The corridor would touch another room at %1"), *cell), cell);
        DigRequest narrower = request;
        --narrower.width;
        return digCorridor(layout, narrower);
    }
    for (const Edge edge : added.passages) {
        draft.change(draft.passageAt(edge), [&](Passage& passage) {
            passage.pinned = true;
            if (request.doors && (isInRoom(passage.from) || isInRoom(passage.to)))
                passage.kind = PassageKind::Door;
        });
    }
    if (!added.rooms.empty())
        added.passages.clear();
    return Edited(std::move(*dug), std::move(added));
}

Result<Edited> splitRoom(const Layout& layout, Edge edge)
{
    const RoomHandle handle = layout.roomAt(edge.cell);
    if (!handle || layout.roomAt(edge.otherCell()) != handle)
        return refusal(filled(Text::tr("There is no room to split at %1"), edge.cell), edge.cell);
    const Room& room = layout[handle];
    CellSet part = partBeyond(room.cells, edge);
    const CellSet rest = room.cells - part;
    const std::vector<Edge> openings = openingsBetween(part, rest, edge);
    if (!layout.settings().thinWalls) {
        const auto doorways =
            openings | std::views::transform(&Edge::otherCell) | std::ranges::to<std::vector>();
        part = part - (rest.withNeighbours() - CellSet::fromCells(doorways));
        if (!part.isOnePiece())
            return refusal(filled(Text::tr("There is no space for a wall of rock at %1"), edge.cell),
                           edge.cell);
    }

    std::vector<CellSet> pieces = rest.pieces();
    pieces.push_back(std::move(part));
    sortDownBy(pieces, &CellSet::size);
    Layout draft = layout;
    removeCells(draft, room.cells - pieces.front());
    Selection parts{.rooms = {room.id}};
    Random ids(Seed{}, "split", room.id.utf8());
    for (CellSet& piece : std::span(pieces).subspan(1)) {
        // The draft's room has become kept, and so do its parts.
        const RoomId id = draft.rooms().unusedId(ids);
        draft.add(fragmentOf(draft[handle], id, std::move(piece)));
        parts.rooms.insert(id);
    }
    for (const Edge opening : openings)
        draft.add(Passage{.from = opening.cell, .to = opening.otherCell(), .pinned = true});
    const Fallout fallout = settle(draft, layout, room.cells);
    return Edited({std::move(draft), fallout.notes()}, std::move(parts));
}

Result<Edited> mergeRooms(const Layout& layout, const Selection& selection)
{
    const std::vector<RoomHandle> chosen = layout.inMapOrder(selectedHandles<Room>(layout, selection));
    if (chosen.size() < 2)
        return refusal(Text::tr("Select two or more rooms to merge"));
    CellSet floor = floorOf(layout, chosen);
    if (!layout.settings().thinWalls)
        floor = floor | wallsBetween(layout, floor);

    Layout draft = layout;
    Selection merged;
    for (CellSet& piece : floor.pieces()) {
        if (std::vector<RoomHandle> rooms = layout.roomsIn(piece); rooms.size() > 1)
            merged.rooms.insert(mergeInto(draft, std::move(rooms), std::move(piece)));
    }
    if (merged.empty())
        return refusal(Text::tr("Only rooms that touch can be merged"), floor.first());
    const Fallout fallout = settle(draft, layout, floor);
    return Edited({std::move(draft), fallout.notes()}, std::move(merged));
}

} // namespace undercroft
