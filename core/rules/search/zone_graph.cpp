#include "core/rules/search/zone_graph.h"

#include "core/rules/search/strong_parts.h"
#include "core/rules/step.h"

namespace undercroft {
namespace {

bool isWalledSecret(const ZoneGraph& zones, const RoomGraph::Link& link)
{
    return link.kind == PassageKind::Secret && zones.secrets == ZoneGraph::Secrets::Walled;
}

/// Zones are the strongly connected parts of the graph of free passages. Nearly all of those lead both ways,
/// so their rooms are merged first, which leaves a tiny graph of one-way passages.
void findZones(ZoneGraph& zones, const std::vector<bool>& exitRooms)
{
    const RoomGraph& graph = zones.rooms;
    DisjointSets merged(graph.size());
    Arrows arrows;
    for (const RoomGraph::Link& link : graph.links()) {
        if (link.kind == PassageKind::Locked || isWalledSecret(zones, link) || exitRooms[link.from] ||
            exitRooms[link.to])
            continue;
        if (link.twoWay)
            merged.join(link.from, link.to);
        else
            arrows.emplace_back(link.from, link.to);
    }
    std::vector<int> clusterOf(graph.size());
    for (int node = 0, count = 0; node < graph.size(); ++node) {
        const int first = merged.find(node);
        clusterOf[node] = first == node ? count++ : clusterOf[first];
    }
    for (auto& [from, to] : arrows)
        std::tie(from, to) = std::pair(clusterOf[from], clusterOf[to]);

    const StrongParts parts = strongParts(merged.groupCount(), arrows);
    zones.zoneCount = parts.count;
    zones.hasExit.resize(parts.count);
    zones.zoneOf.resize(graph.size());
    for (int node = 0; node < graph.size(); ++node) {
        zones.zoneOf[node] = parts.partOf[clusterOf[node]];
        if (exitRooms[node])
            zones.hasExit[zones.zoneOf[node]] = true;
    }
}

std::map<KeyName, int> findDoors(ZoneGraph& zones)
{
    std::map<KeyName, int> numbers;
    Buckets<int>::Entries exits;
    for (int index = 0; index < std::ssize(zones.rooms.links()); ++index) {
        const RoomGraph::Link& link = zones.rooms.links()[index];
        ZoneGraph::Door door{.link = index, .from = zones.zoneOf[link.from], .to = zones.zoneOf[link.to]};
        if (isWalledSecret(zones, link) || (door.from == door.to && link.kind != PassageKind::Locked))
            continue;
        const Passage& passage = zones.rooms.passage(index);
        door.oneWay = door.from != door.to && !link.twoWay;
        for (const auto& [key, entries] : keysNeeded(passage)) {
            const auto [number, isNew] = numbers.try_emplace(key, int(numbers.size()));
            if (isNew)
                zones.names.push_back(key);
            door.needs.push_back({number->second, entries});
        }
        exits.emplace_back(door.from, int(zones.doors.size()));
        if (door.from != door.to && !door.oneWay)
            exits.emplace_back(door.to, int(zones.doors.size()));
        zones.doors.push_back(std::move(door));
    }
    zones.doorsFrom = Buckets<int>(zones.zoneCount, exits);
    return numbers;
}

void findKeys(ZoneGraph& zones, const std::map<KeyName, int>& numbers)
{
    const Layout& layout = zones.rooms.layout();
    std::vector<int> counts(numbers.size());
    for (const ThingHandle handle : layout.keys()) {
        const Thing& thing = layout[handle];
        if (const auto number = numbers.find(thing.key); number != numbers.end()) {
            zones.keys.push_back({handle, zones.zoneAt(thing.at), number->second, thing.singleUse});
            ++counts[number->second];
        }
    }
    std::ranges::sort(zones.keys, {}, [&](const ZoneGraph::Key& key) {
        return std::tie(key.zone, key.name, key.singleUse, layout[key.thing].id);
    });
    Buckets<int>::Entries places;
    for (ZoneGraph::Key& key : zones.keys) {
        key.unique = counts[key.name] == 1;
        places.emplace_back(key.zone, int(places.size()));
    }
    zones.keysIn = Buckets<int>(zones.zoneCount, places);
}

} // namespace

ZoneGraph::ZoneGraph(const RoomGraph& graph, Secrets secretPassages)
    : rooms(graph), secrets(secretPassages), start(graph.layout()[startOf(graph.layout())].at)
{
    findZones(*this, graph.roomsWithAnExit());
    findKeys(*this, findDoors(*this));
}

} // namespace undercroft
