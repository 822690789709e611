#include "core/model/upkeep.h"

#include "core/base/text.h"
#include "core/model/invariants.h"

#include <ranges>

namespace undercroft {
namespace {

std::optional<Passage> longestSoundStretch(const Layout& layout, const Passage& passage)
{
    std::optional<Passage> longest;
    const auto roomsAt = [&](int index) {
        return std::pair(layout.roomAt(passage.edge(index).cell),
                         layout.roomAt(passage.edge(index).otherCell()));
    };
    Passage stretch = passage;
    for (int start = 0; start < passage.width; start += stretch.width) {
        stretch.from = passage.from + passage.edge().along() * start;
        stretch.to = passage.to + passage.edge().along() * start;
        stretch.width = 1;
        while (start + stretch.width < passage.width && roomsAt(start + stretch.width) == roomsAt(start))
            ++stretch.width;
        if (stretch.width > (longest ? longest->width : 0) && joinsTwoRooms(layout, stretch))
            longest = stretch;
    }
    return longest;
}

void giveCells(Room& room, CellSet cells)
{
    room.paintedIn = room.paintedIn & cells;
    room.paintedOut = room.paintedOut - cells;
    room.cells = std::move(cells);
}

} // namespace

Fallout& Fallout::operator+=(const Fallout& other)
{
    splitRooms += other.splitRooms;
    removedPassages += other.removedPassages;
    removedThings += other.removedThings;
    return *this;
}

QStringList Fallout::notes() const
{
    QStringList sentences;
    if (splitRooms > 0)
        sentences << counted(splitRooms, Text::tr("Split %1 room."), Text::tr("Split %1 rooms."));
    if (removedPassages > 0)
        sentences << counted(removedPassages, Text::tr("Removed %1 passage."),
                             Text::tr("Removed %1 passages."));
    if (removedThings > 0)
        sentences << counted(removedThings, Text::tr("Removed %1 thing."), Text::tr("Removed %1 things."));
    return sentences;
}

void removeRooms(Layout& layout, std::span<const RoomHandle> rooms)
{
    for (const RoomHandle handle : rooms) {
        changeHost(layout, layout[handle].id, {});
        layout.remove(handle);
    }
}

void changeHost(Layout& layout, const RoomId& from, const RoomId& to)
{
    for (const RoomHandle handle : layout.roomsCarvedFrom(from))
        layout.change(handle, [&](Room& carved) { carved.carvedFrom = to; });
}

Room fragmentOf(const Room& room, RoomId id, CellSet cells)
{
    // A fragment of a grown room is no longer that shape, so it must not grow back into one.
    return {.id = std::move(id),
            .shape = room.isCorridor() ? corridorShape : drawnShape,
            .cells = std::move(cells),
            .kept = room.kept,
            .pinned = room.pinned,
            .properties = room.properties};
}

Fallout reshapeRoom(Layout& layout, RoomHandle handle, const CellSet& cells)
{
    std::vector<CellSet> pieces = cells.pieces();
    if (pieces.empty()) {
        removeRooms(layout, {&handle, 1});
        return {};
    }
    const auto sizes = pieces | std::views::transform(&CellSet::size) | std::ranges::to<std::vector>();
    std::swap(pieces.front(), pieces[std::ranges::max_element(sizes) - sizes.begin()]);
    layout.change(handle, [&](Room& room) { giveCells(room, std::move(pieces.front())); });

    const Room& room = layout[handle];
    Random ids(Seed{}, "split", room.id.utf8());
    for (CellSet& piece : std::span(pieces).subspan(1))
        layout.add(fragmentOf(room, layout.rooms().unusedId(ids), std::move(piece)));
    return {.splitRooms = pieces.size() > 1 ? 1 : 0};
}

Fallout clearCells(Layout& layout, const CellSet& cells)
{
    Fallout fallout;
    std::vector<RoomHandle> emptied;
    for (const RoomHandle handle : layout.roomsIn(cells)) {
        if (const CellSet rest = layout[handle].cells - cells; rest.empty())
            emptied.push_back(handle);
        else
            fallout += reshapeRoom(layout, handle, rest);
    }
    removeRooms(layout, emptied);
    return fallout;
}

Fallout dropUnsupported(Layout& layout, const CellSet& area)
{
    Fallout fallout;
    for (const PassageHandle handle : layout.passagesIn(area)) {
        if (joinsTwoRooms(layout, layout[handle]))
            continue;
        if (std::optional<Passage> rest = longestSoundStretch(layout, layout[handle])) {
            layout.replace(handle, std::move(*rest));
        } else {
            layout.remove(handle);
            ++fallout.removedPassages;
        }
    }
    for (const ThingHandle handle : layout.thingsIn(area)) {
        if (!layout.roomAt(layout[handle].at)) {
            layout.remove(handle);
            ++fallout.removedThings;
        }
    }
    return fallout;
}

} // namespace undercroft
