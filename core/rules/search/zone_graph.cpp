#include "core/rules/search/zone_graph.h"

#include "core/rules/step.h"

namespace undercroft {
namespace {

bool isWalledSecret(const ZoneGraph& zones, const RoomGraph::Link& link)
{
    return link.kind == PassageKind::Secret && zones.secrets == ZoneGraph::Secrets::Walled;
}

/// Kosaraju's first pass: the rooms in the order that a depth-first search is done with them.
template <typename IsFree>
std::vector<int> finishingOrder(const RoomGraph& graph, IsFree isFree)
{
    std::vector<int> order;
    std::vector<bool> seen(graph.size());
    std::vector<std::pair<int, std::size_t>> stack;
    for (int root = 0; root < graph.size(); ++root) {
        if (!seen[root])
            stack.emplace_back(root, 0);
        seen[root] = true;
        while (!stack.empty()) {
            auto& [node, next] = stack.back();
            if (next == graph.arcs(node).size()) {
                order.push_back(node);
                stack.pop_back();
            } else if (const auto& arc = graph.arcs(node)[next++];
                       arc.legal && !seen[arc.to] && isFree(arc)) {
                seen[arc.to] = true;
                stack.emplace_back(arc.to, 0);
            }
        }
    }
    return order;
}

/// Zones are the strongly connected parts of the graph of free passages.
void findZones(ZoneGraph& zones, const std::vector<bool>& exitRooms)
{
    const RoomGraph& graph = zones.rooms;
    const auto isFree = [&](const RoomGraph::Arc& arc) {
        const RoomGraph::Link& link = graph.links()[arc.link];
        return link.kind != PassageKind::Locked && !isWalledSecret(zones, link) && !exitRooms[link.from] &&
               !exitRooms[link.to];
    };
    const std::vector<int> order = finishingOrder(graph, isFree);

    zones.zoneOf.assign(graph.size(), -1);
    std::vector<int> stack;
    for (auto root = order.rbegin(); root != order.rend(); ++root) {
        if (zones.zoneOf[*root] >= 0)
            continue;
        zones.hasExit.push_back(exitRooms[*root]);
        zones.zoneOf[*root] = zones.zoneCount;
        for (stack.push_back(*root); !stack.empty();) {
            const int node = stack.back();
            stack.pop_back();
            for (const RoomGraph::Arc& arc : graph.arcs(node)) {
                if (zones.zoneOf[arc.to] < 0 && isFree(arc) && leads(graph.passage(arc.link), !arc.forward)) {
                    zones.zoneOf[arc.to] = zones.zoneCount;
                    stack.push_back(arc.to);
                }
            }
        }
        ++zones.zoneCount;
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
        door.oneWay = door.from != door.to && !leads(passage, false);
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
    for (const auto& [handle, thing] : layout.things()) {
        if (const auto number = thing.key.empty() ? numbers.end() : numbers.find(thing.key);
            number != numbers.end()) {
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
    std::vector<bool> exitRooms(graph.size());
    for (const auto& [handle, thing] : graph.layout().things()) {
        if (thing.kind == kinds::exit)
            exitRooms[graph.nodeAt(thing.at)] = true;
    }
    findZones(*this, exitRooms);
    findKeys(*this, findDoors(*this));
}

} // namespace undercroft
