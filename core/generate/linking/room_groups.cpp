#include "core/generate/linking/room_groups.h"

#include <unordered_map>

namespace undercroft {

RoomGroups::RoomGroups(const Layout& layout, const PassageTest& joins)
    : m_sets(int(layout.rooms().slotLimit())),
      m_members(layout.rooms().slotLimit()),
      m_labels(layout.rooms().slotLimit())
{
    std::ranges::iota(m_members, 0);
    for (const auto& [handle, passage] : layout.passages()) {
        if (!joins || joins(passage))
            m_sets.join(int(layout.roomAt(passage.from).slot), int(layout.roomAt(passage.to).slot));
    }
}

RoomGroups RoomGroups::zonesOf(const Layout& layout)
{
    return RoomGroups(layout, [](const Passage& passage) { return !isBarrier(passage); });
}

void RoomGroups::join(RoomHandle a, RoomHandle b)
{
    const int label = std::max(labelOf(a), labelOf(b));
    m_sets.join(of(a), of(b));
    setLabel(a, label);
}

void RoomGroups::adopt(std::span<const RoomHandle> corridors, RoomHandle room)
{
    for (const RoomHandle corridor : corridors) {
        if (corridor.slot >= m_members.size())
            m_members.resize(corridor.slot + 1);
        m_members[corridor.slot] = of(room);
    }
}

bool RoomGroups::mayJoin(RoomHandle a, RoomHandle b)
{
    const int first = of(a);
    const int second = of(b);
    return first != second &&
           (m_labels[first] == m_labels[second] || m_labels[first] == 0 || m_labels[second] == 0);
}

std::vector<std::vector<RoomHandle>> RoomGroups::sorted(std::span<const RoomHandle> rooms)
{
    std::vector<std::vector<RoomHandle>> groups;
    std::unordered_map<int, std::size_t> places;
    for (const RoomHandle room : rooms) {
        const auto [place, isNew] = places.try_emplace(of(room), groups.size());
        if (isNew)
            groups.emplace_back();
        groups[place->second].push_back(room);
    }
    std::ranges::stable_sort(groups, {}, [](const auto& group) { return group.size(); });
    return groups;
}

bool RoomGroups::allTogether(std::span<const RoomHandle> rooms)
{
    return std::ranges::all_of(rooms, [&](RoomHandle room) { return together(room, rooms.front()); });
}

std::set<RoomHandle> groupOf(const Layout& layout, RoomHandle room)
{
    std::set group{room};
    for (std::vector rim{room}; !rim.empty();) {
        for (const PassageHandle passage : layout.passagesOf(std::exchange(rim, {}))) {
            for (const Cell cell : {layout[passage].from, layout[passage].to}) {
                if (group.insert(layout.roomAt(cell)).second)
                    rim.push_back(layout.roomAt(cell));
            }
        }
    }
    return group;
}

} // namespace undercroft
