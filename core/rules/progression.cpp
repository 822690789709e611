#include "core/rules/progression.h"

#include "core/rules/check.h"
#include "core/rules/search/reach.h"

#include <ranges>

namespace undercroft {
namespace {

/// Where walks can go in a layout that has a start.
struct Exploration {
    Exploration(const Layout& layout, const Progress& progress)
        : graph(layout),
          zones(graph, ZoneGraph::Secrets::Passable),
          budget(defaultStepLimit, progress),
          reach(zones, budget)
    {
    }
    Q_DISABLE_COPY_MOVE(Exploration)

    RoomGraph graph;
    ZoneGraph zones;
    Budget budget;
    Reach reach;
};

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

Cell middleOfLargest(const Layout& layout, const std::vector<RoomHandle>& rooms)
{
    const auto sizes = rooms |
                       std::views::transform([&](RoomHandle room) { return layout[room].cells.size(); }) |
                       std::ranges::to<std::vector>();
    return layout[rooms[std::ranges::max_element(sizes) - sizes.begin()]].cells.middle();
}

/// The layout with the locks that no walk opens walled up.
Layout withoutDeadLocks(const Layout& layout, const Progress& progress)
{
    if (layout.locks().empty())
        return layout;
    auto [graph, zones, budget, reach] = Exploration(layout, progress);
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
    auto [graph, zones, budget, reach] = Exploration(layout, progress);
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
    auto [graph, zones, budget, reach] = Exploration(layout, progress);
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
        area.middle = middleOfLargest(layout, area.rooms);
    return areas;
}

} // namespace undercroft
