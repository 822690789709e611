#include "core/rules/search/strong_parts.h"

#include "core/rules/buckets.h"

#include <ranges>

namespace undercroft {
namespace {

/// The nodes in the order that a depth-first search is done with them.
std::vector<int> finishingOrder(int nodeCount, const Buckets<int>& targets)
{
    std::vector<int> order;
    std::vector<bool> seen(nodeCount);
    std::vector<std::pair<int, std::size_t>> stack;
    for (int root = 0; root < nodeCount; ++root) {
        if (!seen[root])
            stack.emplace_back(root, 0);
        seen[root] = true;
        while (!stack.empty()) {
            auto& [node, next] = stack.back();
            if (next == targets[node].size()) {
                order.push_back(node);
                stack.pop_back();
            } else if (const int target = targets[node][next++]; !seen[target]) {
                seen[target] = true;
                stack.emplace_back(target, 0);
            }
        }
    }
    return order;
}

} // namespace

StrongParts strongParts(int nodeCount, Arrows arrows)
{
    const std::vector<int> order = finishingOrder(nodeCount, {nodeCount, arrows});
    for (auto& [from, to] : arrows)
        std::swap(from, to);
    const Buckets<int> sources(nodeCount, arrows);

    StrongParts parts{.partOf = std::vector(nodeCount, -1)};
    std::vector<int> stack;
    for (const int root : std::views::reverse(order)) {
        if (parts.partOf[root] >= 0)
            continue;
        for (stack.push_back(root); !stack.empty();) {
            const int node = stack.back();
            stack.pop_back();
            if (parts.partOf[node] < 0) {
                parts.partOf[node] = parts.count;
                stack.append_range(sources[node]);
            }
        }
        ++parts.count;
    }
    return parts;
}

} // namespace undercroft
