#pragma once

#include "core/rules/search/arrows.h"

namespace undercroft {

/// The edges of a graph that are the only link between its root and some part of it, whichever way they
/// point.
class Bridges {
public:
    Bridges(int nodeCount, const Arrows& edges, int root);

    bool isBridge(int edge) const { return m_beyond[edge] >= 0; }
    /// Whether any edges join the node to the root.
    bool isJoined(int node) const { return m_entered[node] >= 0; }
    /// Whether the edge is a bridge with the node behind it, or no edges lead to the node at all.
    bool guards(int edge, int node) const;

private:
    std::vector<int> m_beyond;  ///< For each bridge, the node on its far side.
    std::vector<int> m_entered; ///< Depth-first times; a node's span holds those of the nodes below it.
    std::vector<int> m_left;
};

} // namespace undercroft
