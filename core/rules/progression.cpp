#include "core/rules/progression.h"

#include "core/rules/check.h"
#include "core/rules/search/reach.h"

namespace undercroft {
namespace {

/// The key names, by when a walk first comes upon one.
std::vector<int> namesAsFound(const ZoneGraph& zones, const Reach& reach)
{
    std::vector<int> names;
    std::vector<bool> found(zones.names.size());
    for (const int zone : reach.zonesReached()) {
        for (const int key : zones.keysIn[zone]) {
            if (const int name = zones.keys[key].name; !found[name]) {
                found[name] = true;
                names.push_back(name);
            }
        }
    }
    return names;
}

/// For each zone, the names that it cannot be reached without.
std::vector<std::vector<int>> namesNeeded(const ZoneGraph& zones, const Reach& reach, Budget& budget)
{
    std::vector<std::vector<int>> locks(zones.names.size());
    for (int door = 0; door < std::ssize(zones.doors); ++door) {
        for (const ZoneGraph::Need need : zones.doors[door].needs)
            locks[need.name].push_back(door);
    }
    std::vector<std::vector<int>> needed(zones.zoneCount);
    for (const int name : namesAsFound(zones, reach)) {
        const Reach without(zones, budget, locks[name]);
        if (!budget.mayGoOn())
            break;
        for (const int zone : reach.zonesReached()) {
            if (!without.reaches(zone))
                needed[zone].push_back(name);
        }
    }
    return needed;
}

/// The layout with the locks that no walk opens walled up.
Layout withoutDeadLocks(const Layout& layout, const Progress& progress)
{
    const RoomGraph graph(layout);
    const ZoneGraph zones(graph, ZoneGraph::Secrets::Passable);
    Budget budget(defaultStepLimit, progress);
    const Reach reach(zones, budget);
    Layout open = layout;
    for (int door = 0; door < std::ssize(zones.doors); ++door) {
        if (zones.doors[door].isLock() && !reach.opens(door))
            open.remove(graph.links()[zones.doors[door].link].passage);
    }
    return open;
}

} // namespace

std::vector<RoomHandle> reachableRooms(const Layout& layout, const Progress& progress)
{
    if (!startOf(layout))
        return {};
    const RoomGraph graph(layout);
    const ZoneGraph zones(graph, ZoneGraph::Secrets::Passable);
    Budget budget(defaultStepLimit, progress);
    const Reach reach(zones, budget);
    std::vector<RoomHandle> rooms;
    for (int node = 0; node < graph.size(); ++node) {
        if (reach.reaches(zones.zoneOf[node]))
            rooms.push_back(graph.handle(node));
    }
    return rooms;
}

Distances distancesFromStart(const Layout& layout, const Progress& progress)
{
    const ThingHandle start = startOf(layout);
    if (!start)
        return {};
    const Layout open = withoutDeadLocks(layout, progress);
    Distances distances{Field<int>(layout.bounds(), Distances::unreached), -1};
    std::vector<Cell> front{layout[start].at};
    distances.steps[front.front()] = 0;
    for (std::vector<Cell> next; !front.empty() && progress.advanceTo(1); front.swap(next)) {
        ++distances.farthest;
        next.clear();
        for (const Cell cell : front) {
            for (const Cell side : sideSteps) {
                if (distances.steps.valueOr(cell + side, 0) == Distances::unreached &&
                    stepBetween(open, cell, cell + side).isLegal()) {
                    distances.steps[cell + side] = distances.farthest + 1;
                    next.push_back(cell + side);
                }
            }
        }
    }
    return distances;
}

std::vector<KeyArea> keyAreas(const Layout& layout, const Progress& progress)
{
    if (!startOf(layout))
        return {};
    const RoomGraph graph(layout);
    const ZoneGraph zones(graph, ZoneGraph::Secrets::Passable);
    Budget budget(defaultStepLimit, progress);
    const Reach reach(zones, budget);
    const std::vector<std::vector<int>> needed = namesNeeded(zones, reach, budget);

    std::map<std::vector<int>, int> numbers;
    std::vector<int> numberOfZone;
    numberOfZone.reserve(needed.size());
    for (const std::vector<int>& names : needed)
        numberOfZone.push_back(numbers.try_emplace(names, int(numbers.size())).first->second);

    std::vector<KeyArea> areas;
    std::map<std::pair<int, const Subregion*>, std::size_t> places;
    for (int node = 0; node < graph.size(); ++node) {
        const int zone = zones.zoneOf[node];
        if (!reach.reaches(zone))
            continue;
        const auto [place, isNew] =
            places.try_emplace({numberOfZone[zone], layout.subregionOf(graph.handle(node))}, areas.size());
        if (isNew) {
            areas.emplace_back();
            for (const int name : needed[zone])
                areas.back().keys.push_back(zones.names[name]);
        }
        areas[place->second].rooms.push_back(graph.handle(node));
    }
    for (KeyArea& area : areas)
        area.middle = middleOf(layout[std::ranges::max(
            area.rooms, {}, [&](RoomHandle room) { return layout[room].cells.size(); })]);
    return areas;
}

std::vector<KeyLink> keyLinks(const Layout& layout)
{
    constexpr std::ptrdiff_t mostForOneName = 8;
    std::map<KeyName, std::vector<Cell>> keys;
    for (const auto& [handle, thing] : layout.things()) {
        if (thing.kind == kinds::key)
            keys[thing.key].push_back(thing.at);
    }
    std::vector<KeyLink> links;
    for (const auto& [handle, passage] : layout.passages()) {
        for (const auto& [name, entries] : keysNeeded(passage)) {
            std::vector<Cell>& cells = keys[name];
            const auto last = cells.begin() + std::min(mostForOneName, std::ssize(cells));
            std::ranges::partial_sort(cells, last, {}, [lock = passage.from](Cell cell) {
                return std::pair(stepsBetween(cell, lock), cell);
            });
            for (auto cell = cells.begin(); cell != last; ++cell)
                links.push_back({name, *cell, passage.edge()});
        }
    }
    return links;
}

} // namespace undercroft
