#include "core/rules/walk.h"

#include "core/base/text.h"
#include "core/rules/floor_path.h"
#include "core/rules/step.h"

#include <queue>

namespace undercroft {
namespace {

/// Joins stops up: first from room to room, by A* on the distances between passages, then across each room.
class Tracer {
public:
    Tracer(const RoomGraph& graph, const Walk& walk)
        : m_graph(graph),
          m_walk(walk),
          m_floor(graph.layout().size()),
          m_opened(graph.layout().passages().slotLimit()),
          m_barred(graph.size()),
          m_arrivals(graph.size())
    {
        for (const auto& [handle, thing] : graph.layout().things()) {
            if (walk.avoidsExits && thing.kind == kinds::exit)
                m_barred[graph.nodeAt(thing.at)] = true;
        }
    }

    Route trace()
    {
        m_route.cells.push_back(m_walk.stops.front().at);
        for (const Stop& stop : m_walk.stops) {
            for (const Arrival& arrival : roomsTo(stop.at)) {
                crossRoomTo(arrival.from);
                m_route.cells.push_back(arrival.at);
            }
            crossRoomTo(stop.at);
            m_route.stopSteps.push_back(int(m_route.cells.size()) - 1);
            if (stop.crosses()) {
                m_opened[m_graph.layout().passageAt(Edge::between(stop.at, stop.beyond)).slot] = true;
                m_route.cells.push_back(stop.beyond);
            }
        }
        return std::move(m_route);
    }

private:
    /// The best way found into a room.
    struct Arrival {
        int leg = 0; ///< The search that found it.
        int steps = 0;
        int previous = -1;
        Cell from;
        Cell at;
        bool settled = false;
    };

    bool isOpen(const RoomGraph::Arc& arc) const
    {
        const RoomGraph::Link& link = m_graph.links()[arc.link];
        return arc.legal && !m_barred[arc.to] &&
               (link.kind != PassageKind::Locked || m_opened[link.passage.slot]) &&
               (link.kind != PassageKind::Secret || !m_walk.avoidsSecrets);
    }

    std::vector<Arrival> roomsTo(Cell goal)
    {
        const int first = m_graph.nodeAt(m_route.cells.back());
        const int last = m_graph.nodeAt(goal);
        using Entry = std::pair<int, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        m_arrivals[first] = {.leg = ++m_leg, .at = m_route.cells.back()};
        for (queue.emplace(0, first); queue.top().second != last;) {
            const int node = queue.top().second;
            queue.pop();
            Arrival& here = m_arrivals[node];
            if (std::exchange(here.settled, true))
                continue;
            for (const RoomGraph::Arc& arc : m_graph.arcs(node)) {
                Arrival& there = m_arrivals[arc.to];
                const bool leadsNowhere = arc.to != last && m_graph.arcs(arc.to).size() == 1;
                if ((there.leg == m_leg && there.settled) || leadsNowhere || !isOpen(arc))
                    continue;
                const RoomGraph::Link& link = m_graph.links()[arc.link];
                const auto [from, at] = arc.forward ? std::pair(link.fromCell, link.toCell)
                                                    : std::pair(link.toCell, link.fromCell);
                const int steps = here.steps + stepsBetween(here.at, from) + 1;
                if (there.leg != m_leg || steps < there.steps) {
                    there = {m_leg, steps, node, from, at};
                    queue.emplace(steps + stepsBetween(at, goal), arc.to);
                }
            }
        }
        std::vector<Arrival> way;
        for (int node = last; node != first; node = m_arrivals[node].previous)
            way.push_back(m_arrivals[node]);
        std::ranges::reverse(way);
        return way;
    }

    void crossRoomTo(Cell cell)
    {
        const Layout& layout = m_graph.layout();
        m_floor.extend(m_route.cells, cell, [&, room = layout.roomAt(cell)](Cell, Cell next) {
            return layout.roomAt(next) == room;
        });
    }

    const RoomGraph& m_graph;
    const Walk& m_walk;
    FloorPathFinder m_floor;
    std::vector<bool> m_opened;
    std::vector<bool> m_barred;
    std::vector<Arrival> m_arrivals;
    int m_leg = 0;
    Route m_route;
};

QString describeStop(const Layout& layout, const Stop& stop)
{
    const QString& room = layout[layout.roomAt(stop.at)].name;
    switch (stop.kind) {
    case Stop::Kind::Start:
        return room.isEmpty() ? Text::tr("start") : room;
    case Stop::Kind::Take: {
        const QString key = filled(Text::tr("%1 key"), layout.things().get(stop.key)->key);
        return room.isEmpty() ? key : filled(QStringLiteral("%1 (%2)"), room, key);
    }
    case Stop::Kind::Unlock:
        return filled(Text::tr("%1 lock"),
                      keysText(layout[layout.passageAt(Edge::between(stop.at, stop.beyond))]));
    case Stop::Kind::Drop:
        return filled(Text::tr("one-way at %1"), stop.at);
    case Stop::Kind::Arrive:
        break;
    }
    if (!room.isEmpty())
        return room;
    const bool isExit = std::ranges::any_of(layout.thingsIn(Rect::of(stop.at)), [&](ThingHandle thing) {
        return layout[thing].kind == kinds::exit;
    });
    return isExit ? Text::tr("exit") : toText(stop.at);
}

} // namespace

Route traceWalk(const RoomGraph& graph, const Walk& walk)
{
    return walk.empty() ? Route{} : Tracer(graph, walk).trace();
}

QString describeWalk(const Layout& layout, const Walk& walk)
{
    constexpr std::size_t shownAtEachEnd = 7;
    QStringList parts;
    for (std::size_t index = 0; index < walk.stops.size(); ++index) {
        if (index < shownAtEachEnd || index + shownAtEachEnd >= walk.stops.size())
            parts << describeStop(layout, walk.stops[index]);
        else if (index == shownAtEachEnd)
            parts << QStringLiteral("…");
    }
    return parts.join(QStringLiteral(" → "));
}

} // namespace undercroft
