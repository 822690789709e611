#pragma once

#include "core/rules/room_graph.h"

#include <queue>

namespace undercroft {

/// Finds short ways from room to room, by A* on the distances between passages. It keeps its scratch space,
/// so a search costs only what it looks at.
class RoomPathFinder {
public:
    /// A step through a passage.
    struct Hop {
        int link = 0;
        Cell from;
        Cell to;
    };

    /// The graph must outlive it.
    explicit RoomPathFinder(const RoomGraph& graph) : m_graph(graph), m_arrivals(graph.size()) {}

    /// The hops from one floor cell to the room of another, over the legal arcs that `mayTake(arc)` accepts.
    /// Nothing if there is no way.
    template <typename MayTake>
    std::optional<std::vector<Hop>> find(Cell start, Cell goal, MayTake mayTake)
    {
        const int first = m_graph.nodeAt(start);
        const int last = m_graph.nodeAt(goal);
        Queue queue;
        m_arrivals[first] = {.search = ++m_search, .hop = {.to = start}};
        for (queue.push(first); !queue.empty();) {
            const auto node = int(queue.top() & UINT32_MAX);
            queue.pop();
            if (node == last)
                return hopsBetween(first, last);
            Arrival& here = m_arrivals[node];
            if (std::exchange(here.settled, true))
                continue;
            for (const RoomGraph::Arc& arc : m_graph.arcs(node)) {
                if (!arc.legal || !mayTake(arc))
                    continue;
                Arrival& there = m_arrivals[arc.to];
                const bool known = there.search == m_search;
                if (known && there.settled)
                    continue;
                const Hop hop = hopAlong(arc);
                const int steps = here.steps + stepsBetween(here.hop.to, hop.from) + 1;
                if (!known || steps < there.steps) {
                    there = {m_search, steps, node, hop};
                    queue.push(std::int64_t(steps + stepsBetween(hop.to, goal)) << 32 | arc.to);
                }
            }
        }
        return {};
    }

private:
    /// Each entry is an estimate of the whole way above a node.
    using Queue = std::priority_queue<std::int64_t, std::vector<std::int64_t>, std::greater<>>;

    /// The best way found into a room.
    struct Arrival {
        int search = 0; ///< The one that found it.
        int steps = 0;
        int previous = -1;
        Hop hop;
        bool settled = false;
    };

    Hop hopAlong(const RoomGraph::Arc& arc) const
    {
        const RoomGraph::Link& link = m_graph.links()[arc.link];
        return arc.forward ? Hop{arc.link, link.fromCell, link.toCell}
                           : Hop{arc.link, link.toCell, link.fromCell};
    }

    std::vector<Hop> hopsBetween(int first, int last) const
    {
        std::vector<Hop> hops;
        for (int node = last; node != first; node = m_arrivals[node].previous)
            hops.push_back(m_arrivals[node].hop);
        std::ranges::reverse(hops);
        return hops;
    }

    const RoomGraph& m_graph;
    std::vector<Arrival> m_arrivals;
    int m_search = 0;
};

} // namespace undercroft
