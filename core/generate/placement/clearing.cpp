#include "core/generate/placement/clearing.h"

#include "core/generate/linking/wards.h"
#include "core/generate/terms.h"
#include "core/model/upkeep.h"

#include <set>

namespace undercroft {
namespace {

/// Decides what stays. Whatever is outside the scope stays without being asked about.
class Survivors {
public:
    Survivors(const Layout& layout, const Subregion* subregion)
        : m_layout(layout),
          m_subregion(subregion),
          m_roomStays(layout.rooms().slotLimit(), true),
          m_passageStays(layout.passages().slotLimit(), true)
    {
        const auto collect = [&](const auto& area) {
            rooms = layout.roomsIn(area);
            passages = layout.passagesIn(area);
            things = layout.thingsIn(area);
        };
        subregion ? collect(subregion->area.cells()) : collect(layout.bounds());
        std::erase_if(rooms, [&](RoomHandle room) { return !isInScope(layout[room].cells.first()); });
        std::erase_if(things, [&](ThingHandle thing) { return !isInScope(layout[thing].at); });
        std::erase_if(passages, [&](PassageHandle passage) {
            return !isInScope(layout[passage].from) && !isInScope(layout[passage].to);
        });

        choosePassages();
        chooseRooms();
        // Rooms that touch need their passage, where walls are whole cells.
        for (const PassageHandle handle : passages) {
            if (!layout.settings().thinWalls && staysAt(layout[handle].from) && staysAt(layout[handle].to))
                m_passageStays[handle.slot] = true;
        }
    }

    bool stays(RoomHandle room) const { return m_roomStays[room.slot]; }
    bool stays(PassageHandle passage) const { return m_passageStays[passage.slot]; }
    bool isInScope(Cell cell) const
    {
        return !m_subregion || subregionOfRoomAt(m_layout, cell) == m_subregion;
    }

    /// What the gates and the locks that stay name.
    std::set<KeyName> keysInUse() const
    {
        std::set<KeyName> keys;
        for (const Gate& gate : m_layout.gates())
            keys.insert(gate.key);
        for (const PassageHandle lock : m_layout.locks()) {
            if (stays(lock))
                keys.insert_range(m_layout[lock].keys);
        }
        return keys;
    }

    // Those in the scope, or on its border, in map order.
    std::vector<RoomHandle> rooms;
    std::vector<PassageHandle> passages;
    std::vector<ThingHandle> things;

private:
    bool staysAt(Cell cell) const { return stays(m_layout.roomAt(cell)); }

    void choosePassages()
    {
        for (const PassageHandle handle : passages) {
            const Passage& passage = m_layout[handle];
            m_passageStays[handle.slot] =
                passage.pinned || !isInScope(passage.from) || !isInScope(passage.to);
        }
        // A lock stays if going would orphan a key that cannot go with it. One subregion cannot rebuild a
        // gate.
        std::set<KeyName> held;
        const std::set<KeyName> inUse = keysInUse();
        for (const ThingHandle handle : m_layout.keys()) {
            const Thing& thing = m_layout[handle];
            if (!inUse.contains(thing.key) && (thing.pinned || !isInScope(thing.at)))
                held.insert(thing.key);
        }
        for (const Gate& gate : m_layout.gates()) {
            if (m_subregion)
                held.insert(gate.key);
        }
        for (const PassageHandle handle : passages) {
            if (std::ranges::any_of(m_layout[handle].keys,
                                    [&](const KeyName& key) { return held.contains(key); }))
                m_passageStays[handle.slot] = true;
        }
    }

    void chooseRooms()
    {
        for (const RoomHandle handle : rooms)
            m_roomStays[handle.slot] = isKept(m_layout[handle]) || isAloof(m_layout[handle]);
        for (const PassageHandle handle : passages) {
            if (stays(handle)) {
                m_roomStays[m_layout.roomAt(m_layout[handle].from).slot] = true;
                m_roomStays[m_layout.roomAt(m_layout[handle].to).slot] = true;
            }
        }
        for (const ThingHandle handle : things) {
            if (m_layout[handle].pinned)
                m_roomStays[m_layout.roomAt(m_layout[handle].at).slot] = true;
        }
        // A carved room's record names its host, so the host stays with it.
        for (const auto& [handle, room] : m_layout.rooms()) {
            RoomHandle host = stays(handle) && !room.carvedFrom.empty()
                                  ? m_layout.rooms().find(room.carvedFrom)
                                  : RoomHandle{};
            for (; host && !stays(host); host = m_layout.rooms().find(m_layout[host].carvedFrom))
                m_roomStays[host.slot] = true;
        }
    }

    /// A room clear of every subregion, where nothing would be made in its place.
    bool isAloof(const Room& room) const
    {
        const SubregionList& subregions = m_layout.subregions();
        return !subregions.empty() && !room.isCorridor() &&
               std::ranges::none_of(room.cells, [&](Cell cell) { return subregions.at(cell) != nullptr; });
    }

    const Layout& m_layout;
    const Subregion* m_subregion;
    std::vector<bool> m_roomStays;
    std::vector<bool> m_passageStays;
};

std::vector<RoomHandle> anchorRooms(const Layout& layout, const Survivors& survivors)
{
    std::vector<Cell> cells;
    for (const PassageHandle handle : survivors.passages) {
        const Passage& passage = layout[handle];
        if (survivors.stays(handle) && (isBarrier(passage) || isOnBorder(layout, passage)))
            cells.insert(cells.end(), {passage.from, passage.to});
    }
    for (const ThingHandle handle : survivors.things) {
        if (layout[handle].pinned && isGoal(layout[handle]))
            cells.push_back(layout[handle].at);
    }
    std::vector<RoomHandle> rooms;
    for (const Cell cell : cells) {
        if (survivors.isInScope(cell))
            rooms.push_back(layout.roomAt(cell));
    }
    return rooms;
}

/// Notes the anchors and the loose goals, each with its zone.
void recordZones(Clearing& clearing, const Layout& before, const Survivors& survivors)
{
    const std::vector<RoomHandle> anchors = anchorRooms(before, survivors);
    std::optional<RoomGroups> zones;
    if (!anchors.empty()) {
        zones.emplace(before, [&](const Passage& passage) {
            return !isOnBorder(before, passage) &&
                   !(isBarrier(passage) && survivors.stays(before.passageAt(passage.edge())));
        });
    }
    for (const RoomHandle room : anchors) {
        if (zones->labelOf(room) == 0)
            zones->setLabel(room, int(clearing.anchors.size()) + 1);
        clearing.anchors.push_back({before[room].id, zones->labelOf(room)});
    }

    const std::set<KeyName> keysInUse = survivors.keysInUse();
    for (const ThingHandle handle : survivors.things) {
        const Thing& thing = before[handle];
        if (thing.pinned || !isGoal(thing) || (thing.kind == kinds::key && !keysInUse.contains(thing.key)))
            continue;
        const int zone = zones ? zones->labelOf(before.roomAt(thing.at)) : 0;
        clearing.goals.push_back({thing, zone == 0 ? RoomId() : clearing.anchors[zone - 1].room});
    }
}

} // namespace

Clearing::Clearing(const Layout& before, const Subregion* subregion) : layout(before)
{
    const Survivors survivors(before, subregion);
    recordZones(*this, before, survivors);
    const GateLocks locks(before);
    for (const Gate& gate : before.gates()) {
        for (const PassageHandle lock : borderLocksOf(before, locks, gate))
            formerLocks.push_back({gate, before[lock]});
    }

    for (const ThingHandle thing : survivors.things) {
        if (!before[thing].pinned)
            layout.remove(thing);
    }
    for (const PassageHandle passage : survivors.passages) {
        if (!survivors.stays(passage))
            layout.remove(passage);
    }
    std::vector<RoomHandle> discarded;
    for (const RoomHandle handle : survivors.rooms) {
        const Room& room = before[handle];
        const Room* host = room.carvedFrom.empty() ? nullptr : before.rooms().get(room.carvedFrom);
        if (!survivors.stays(handle)) {
            discarded.push_back(handle);
            discardedRooms += room.isCorridor() ? 0 : 1;
        } else if (room.pinned) {
            ++pinnedRooms;
        } else if (room.isGrown() && (!host || survivors.isInScope(host->cells.first()))) {
            rerolled.push_back(handle);
        }
    }
    removeRooms(layout, discarded);
}

} // namespace undercroft
