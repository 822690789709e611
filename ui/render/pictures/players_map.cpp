#include "ui/render/pictures/players_map.h"

#include "core/base/disjoint_sets.h"
#include "core/model/upkeep.h"

#include <limits>

namespace undercroft {
namespace {

DisjointSets roomGroups(const Layout& layout, bool throughSecrets)
{
    DisjointSets groups(int(layout.rooms().slotLimit()));
    for (const auto& [handle, passage] : layout.passages()) {
        if (throughSecrets || passage.kind != PassageKind::Secret)
            groups.join(int(layout.roomAt(passage.from).slot), int(layout.roomAt(passage.to).slot));
    }
    return groups;
}

std::vector<RoomHandle> secretRooms(const Layout& layout)
{
    DisjointSets open = roomGroups(layout, false);
    DisjointSets joined = roomGroups(layout, true);
    std::vector<RoomHandle> rooms = layout.roomsIn(layout.bounds());

    // Of the groups that secrets join, the players know the one with the start, or else the largest.
    std::vector<int> weight(layout.rooms().slotLimit());
    for (const RoomHandle room : rooms)
        weight[open.find(int(room.slot))] += layout[room].cells.size();
    const Thing* start = nullptr;
    for (const auto& [handle, thing] : layout.things()) {
        if (thing.kind == kinds::start && (!start || thing.id < start->id))
            start = &thing;
    }
    if (start)
        weight[open.find(int(layout.roomAt(start->at).slot))] = std::numeric_limits<int>::max();

    std::vector<int> known(weight.size());
    for (const RoomHandle room : rooms) {
        const int group = open.find(int(room.slot));
        if (int& best = known[joined.find(group)]; weight[group] > weight[best])
            best = group;
    }
    std::erase_if(rooms, [&](RoomHandle room) {
        return known[joined.find(int(room.slot))] == open.find(int(room.slot));
    });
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
