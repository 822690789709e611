#include "core/rules/route.h"

#include "core/model/map_order.h"
#include "core/rules/floor_path.h"
#include "core/rules/room_path.h"
#include "core/rules/search/bridges.h"

#include <QHash>

namespace undercroft {
namespace {

/// The parts that a map's locks cut it into. A way between two of them need not go through a lock that is the
/// only way into others, which spares a search most of a map with many gates.
class LockedParts {
public:
    LockedParts(const RoomGraph& graph, Cell start) : m_graph(graph), m_parts(graph.size())
    {
        for (const RoomGraph::Link& link : graph.links()) {
            if (link.kind != PassageKind::Locked)
                m_parts.join(link.from, link.to);
        }
        Arrows locks;
        for (const RoomGraph::Link& link : graph.links()) {
            if (link.kind == PassageKind::Locked) {
                m_numbers.insert(link.passage.slot, int(locks.size()));
                locks.emplace_back(m_parts.find(link.from), m_parts.find(link.to));
            }
        }
        m_bridges.emplace(graph.size(), locks, at(start));
    }

    int at(Cell cell) { return m_parts.find(m_graph.nodeAt(cell)); }

    bool isAside(PassageHandle lock, int from, int to) const
    {
        const int number = m_numbers[lock.slot];
        return m_bridges->isBridge(number) &&
               m_bridges->guards(number, from) == m_bridges->guards(number, to);
    }

private:
    const RoomGraph& m_graph;
    DisjointSets m_parts;
    QHash<std::uint32_t, int> m_numbers;
    std::optional<Bridges> m_bridges;
};

/// For each room, whether the walk must not enter it, or would gain nothing by it.
std::vector<bool> roomsToAvoid(const RoomGraph& graph, const Walk& walk)
{
    std::vector<int> visited;
    for (const Stop& stop : walk.stops) {
        visited.push_back(graph.nodeAt(stop.at));
        if (stop.crosses())
            visited.push_back(graph.nodeAt(stop.beyond));
    }
    std::vector<bool> avoided = graph.blindBranches(visited);
    if (walk.avoidsExits)
        std::transform(avoided.begin(), avoided.end(), graph.roomsWithAnExit().begin(), avoided.begin(),
                       std::logical_or());
    return avoided;
}

/// Joins stops up: first from room to room, then across each room.
class Tracer {
public:
    Tracer(const RoomGraph& graph, const Walk& walk)
        : m_graph(graph),
          m_walk(walk),
          m_rooms(graph),
          m_floor(graph.layout().size()),
          m_parts(graph, walk.stops.front().at),
          m_opened(graph.layout().passages().slotLimit()),
          m_avoided(roomsToAvoid(graph, walk))
    {
    }

    Route trace()
    {
        m_route.cells.push_back(m_walk.stops.front().at);
        for (const Stop& stop : m_walk.stops) {
            for (const RoomPathFinder::Hop& hop : hopsTo(stop.at)) {
                crossRoomTo(hop.from);
                stepThrough(m_graph.links()[hop.link].passage, hop.to);
            }
            crossRoomTo(stop.at);
            m_route.stopSteps.push_back(lastStep());
            if (stop.crosses()) {
                const PassageHandle passage = m_graph.layout().passageAt(Edge::between(stop.at, stop.beyond));
                m_opened[passage.slot] = true;
                stepThrough(passage, stop.beyond);
            }
        }
        return std::move(m_route);
    }

private:
    int lastStep() const { return int(m_route.cells.size()) - 1; }

    std::vector<RoomPathFinder::Hop> hopsTo(Cell goal)
    {
        const Cell start = m_route.cells.back();
        const auto mayTake = [&, from = m_parts.at(start), to = m_parts.at(goal)](const RoomGraph::Arc& arc) {
            if (m_avoided[arc.to])
                return false;
            const RoomGraph::Link& link = m_graph.links()[arc.link];
            if (link.kind == PassageKind::Locked)
                return m_opened[link.passage.slot] && !m_parts.isAside(link.passage, from, to);
            return link.kind != PassageKind::Secret || !m_walk.avoidsSecrets;
        };
        return m_rooms.find(start, goal, mayTake).value();
    }

    void stepThrough(PassageHandle passage, Cell beyond)
    {
        m_route.crossings.push_back({passage, lastStep()});
        m_route.cells.push_back(beyond);
    }

    /// A walk that fetches many keys goes to and fro through the same rooms, so each way is found only once.
    void crossRoomTo(Cell goal)
    {
        std::vector<Cell>& cells = m_route.cells;
        const auto [lower, higher] = std::minmax({rankOnMap(cells.back()), rankOnMap(goal)});
        auto& [first, last] = m_ways[quint64(lower) << 32 | higher];
        if (last > 0) {
            const bool again = cells[last] == goal;
            for (int step = 1; step <= last - first; ++step)
                cells.push_back(cells[again ? first + step : last - step]);
            return;
        }
        const Layout& layout = m_graph.layout();
        const RoomHandle room = layout.roomAt(goal);
        first = lastStep();
        m_floor.extend(cells, goal, [&](Cell, Cell next) { return layout.roomAt(next) == room; });
        last = lastStep();
    }

    const RoomGraph& m_graph;
    const Walk& m_walk;
    RoomPathFinder m_rooms;
    FloorPathFinder m_floor;
    LockedParts m_parts;
    std::vector<bool> m_opened;
    std::vector<bool> m_avoided;
    /// From the two ends of a way across a room to their places in the route.
    QHash<quint64, std::pair<int, int>> m_ways;
    Route m_route;
};

} // namespace

Route traceWalk(const RoomGraph& graph, const Walk& walk)
{
    return walk.empty() ? Route{} : Tracer(graph, walk).trace();
}

} // namespace undercroft
