#pragma once

#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace undercroft {

/// A list of values for each of the numbers 0 to count - 1, in two flat arrays.
template <typename Value>
class Buckets {
public:
    using Entries = std::vector<std::pair<int, Value>>;

    Buckets() = default;
    /// Each list keeps the order of the entries.
    Buckets(int count, const Entries& entries) : m_starts(count + 2), m_values(entries.size())
    {
        for (const auto& [bucket, value] : entries)
            ++m_starts[bucket + 2];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (const auto& [bucket, value] : entries)
            m_values[m_starts[bucket + 1]++] = value;
    }

    std::span<const Value> operator[](int bucket) const
    {
        return {m_values.data() + m_starts[bucket], m_values.data() + m_starts[bucket + 1]};
    }

private:
    std::vector<int> m_starts;
    std::vector<Value> m_values;
};

} // namespace undercroft
