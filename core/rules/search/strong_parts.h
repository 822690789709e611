#pragma once

#include <utility>
#include <vector>

namespace undercroft {

/// The edges of a directed graph, each from one node to another.
using Arrows = std::vector<std::pair<int, int>>;

struct StrongParts {
    int count = 0;
    std::vector<int> partOf; ///< For each node.
};

/// The strongly connected parts of a graph, by Kosaraju's algorithm.
StrongParts strongParts(int nodeCount, Arrows arrows);

} // namespace undercroft
