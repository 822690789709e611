#pragma once

#include "core/base/geometry.h"
#include "core/model/limits.h"

#include <bit>
#include <functional>
#include <numeric>
#include <vector>

namespace undercroft {

/// A number that grows with the reading order of the cells of a map.
constexpr std::uint32_t rankOnMap(Cell cell)
{
    return std::uint32_t(cell.y) * maxSide + std::uint32_t(cell.x);
}

constexpr std::uint32_t rankOnMap(Edge edge)
{
    return 2 * rankOnMap(edge.cell) + std::uint32_t(edge.side);
}

/// Sorts by a number, and then by `breakTie`. Unlike std::sort it takes linear time where the numbers are
/// spread out, as places on a map are.
template <typename Value, typename RankOf, typename BreakTie = std::ranges::less>
void sortByRank(std::vector<Value>& values, RankOf rankOf, BreakTie breakTie = {})
{
    const auto rank = [&](const Value& value) -> std::uint32_t { return std::invoke(rankOf, value); };
    const auto isBefore = [&](const Value& a, const Value& b) {
        return rank(a) != rank(b) ? rank(a) < rank(b) : breakTie(a, b);
    };
    if (std::ranges::is_sorted(values, isBefore))
        return;
    const auto [first, last] = std::ranges::minmax_element(values, {}, rank);
    const std::uint32_t lowest = rank(*first);
    const auto shift = std::bit_width((rank(*last) - lowest) / values.size());
    const auto bucketOf = [&](const Value& value) { return std::size_t(rank(value) - lowest) >> shift; };

    std::vector<std::uint32_t> ends(bucketOf(*last) + 2);
    for (const Value& value : values)
        ++ends[bucketOf(value) + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Value> sorted(values.size());
    for (const Value& value : values)
        sorted[ends[bucketOf(value)]++] = value;
    for (std::uint32_t begin = 0; const std::uint32_t end : ends) {
        if (end - begin > 1)
            std::sort(sorted.begin() + begin, sorted.begin() + end, isBefore);
        begin = end;
    }
    values = std::move(sorted);
}

} // namespace undercroft
