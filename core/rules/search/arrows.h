#pragma once

#include <utility>
#include <vector>

namespace undercroft {

/// The edges of a graph, each from one node to another.
using Arrows = std::vector<std::pair<int, int>>;

} // namespace undercroft
