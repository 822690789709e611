#include "core/formats/export/players_map.h"

#include "core/generate/linking/room_groups.h"
#include "core/model/upkeep.h"
#include "core/rules/step.h"

#include <limits>

namespace undercroft {
namespace {

std::vector<RoomHandle> secretRooms(const Layout& layout)
{
    RoomGroups open(layout, [](const Passage& passage) { return passage.kind != PassageKind::Secret; });
    RoomGroups joined(layout);
    std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());

    // Of the groups that secrets join, the players know the one with the start, or else the largest.
    std::vector<int> weight(layout.rooms().slotLimit());
    for (const RoomHandle room : rooms)
        weight[open.of(room)] += layout[room].cells.size();
    if (const ThingHandle start = startOf(layout))
        weight[open.of(layout.roomAt(layout[start].at))] = std::numeric_limits<int>::max();

    std::vector<int> known(weight.size());
    for (const RoomHandle room : rooms) {
        const int group = open.of(room);
        if (int& best = known[joined.of(room)]; weight[group] > weight[best])
            best = group;
    }
    std::erase_if(rooms, [&](RoomHandle room) { return known[joined.of(room)] == open.of(room); });
    return rooms;
}

} // namespace

Layout disguised(Layout layout)
{
    const Layout original = layout;
    for (const auto& [handle, passage] : original.passages()) {
        const PassageKind kind = passage.kind == PassageKind::Open ? PassageKind::Open : PassageKind::Door;
        if (passage.kind == PassageKind::Secret)
            layout.remove(handle);
        else
            layout.replace(handle,
                           {.from = passage.from, .to = passage.to, .kind = kind, .width = passage.width});
    }
    for (const auto& [handle, thing] : original.things()) {
        if (thing.kind == kinds::start || thing.kind == kinds::exit)
            layout.replace(handle, {.id = thing.id, .kind = thing.kind, .at = thing.at});
        else
            layout.remove(handle);
    }
    for (const auto& [handle, room] : original.rooms()) {
        if (room.pinned || !room.name.isEmpty())
            layout.replace(handle, {.id = room.id, .shape = room.shape, .cells = room.cells});
    }
    layout.setGates({});
    layout.setSubregions({});
    return layout;
}

Layout withoutSecretRooms(Layout layout)
{
    removeRooms(layout, secretRooms(layout));
    dropUnsupported(layout, CellSet(layout.bounds()));
    for (const PassageHandle handle : layout.passagesIn(layout.bounds())) {
        if (layout[handle].kind == PassageKind::Secret)
            layout.remove(handle);
    }
    return layout;
}

} // namespace undercroft
