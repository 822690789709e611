#pragma once

#include "core/rules/search/arrows.h"

namespace undercroft {

struct StrongParts {
    int count = 0;
    std::vector<int> partOf; ///< For each node.
};

/// The strongly connected parts of a graph, by Kosaraju's algorithm.
StrongParts strongParts(int nodeCount, Arrows arrows);

} // namespace undercroft
