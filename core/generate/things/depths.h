#pragma once

#include "core/rules/room_graph.h"

namespace undercroft {

/// The depth of a room that no walk enters.
inline constexpr int unreached = -1;

/// For each node, how many rooms lie between it and the nearest origin by the arcs that `mayTake(arc)`.
template <typename MayTake>
std::vector<int> depthsAlong(const RoomGraph& graph, std::vector<int> origins, MayTake mayTake)
{
    std::vector<int> depths(graph.size(), unreached);
    for (const int origin : origins)
        depths[origin] = 0;
    std::vector<int> queue = std::move(origins);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int node = queue[next];
        for (const RoomGraph::Arc& arc : graph.arcs(node)) {
            if (depths[arc.to] == unreached && mayTake(arc)) {
                depths[arc.to] = depths[node] + 1;
                queue.push_back(arc.to);
            }
        }
    }
    return depths;
}

/// By the links that `isOpen(link)` lets a walk take. One-way passages lead only forward.
template <typename IsOpen>
std::vector<int> depthsFrom(const RoomGraph& graph, int origin, IsOpen isOpen)
{
    return depthsAlong(graph, {origin},
                       [&](const RoomGraph::Arc& arc) { return arc.legal && isOpen(arc.link); });
}

/// With every lock open.
inline std::vector<int> depthsFrom(const RoomGraph& graph, int origin)
{
    return depthsFrom(graph, origin, [](int) { return true; });
}

} // namespace undercroft
