#pragma once

#include "core/rules/room_graph.h"

namespace undercroft {

/// The depth of a room that no walk enters.
inline constexpr int unreached = -1;

/// For each node, how many rooms lie between it and the origin by the links that `isOpen(link)` lets a walk
/// take. One-way passages lead only forward.
template <typename IsOpen>
std::vector<int> depthsFrom(const RoomGraph& graph, int origin, IsOpen isOpen)
{
    std::vector<int> depths(graph.size(), unreached);
    std::vector<int> queue{origin};
    depths[origin] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int node = queue[next];
        for (const RoomGraph::Arc& arc : graph.arcs(node)) {
            if (arc.legal && depths[arc.to] == unreached && isOpen(arc.link)) {
                depths[arc.to] = depths[node] + 1;
                queue.push_back(arc.to);
            }
        }
    }
    return depths;
}

/// With every lock open.
inline std::vector<int> depthsFrom(const RoomGraph& graph, int origin)
{
    return depthsFrom(graph, origin, [](int) { return true; });
}

} // namespace undercroft
