#pragma once

#include <algorithm>
#include <vector>

namespace undercroft {

/// Distinct small values in order: as compact and as quick to copy as a sorted vector, which a std::set is
/// not, but cut into blocks so that an insertion never moves many.
template <typename Value>
class SortedList {
public:
    static constexpr std::size_t blockLimit = 512;

    bool empty() const { return m_earlier.empty() && m_last.empty(); }
    const Value& front() const { return block(0).front(); }

    void insert(const Value& value)
    {
        const std::size_t number = blockFor(value);
        Block& values = block(number);
        values.insert(std::ranges::lower_bound(values, value), value);
        if (values.size() > blockLimit) {
            Block lower(values.begin(), values.begin() + blockLimit / 2);
            values.erase(values.begin(), values.begin() + blockLimit / 2);
            m_earlier.insert(m_earlier.begin() + std::ptrdiff_t(number), std::move(lower));
        }
    }

    /// The value must be in the list.
    void erase(Value value)
    {
        const std::size_t number = blockFor(value);
        Block& values = block(number);
        values.erase(std::ranges::lower_bound(values, value));
        if (values.empty() && number < m_earlier.size())
            m_earlier.erase(m_earlier.begin() + std::ptrdiff_t(number));
    }

    /// Calls `visit(value)` for each from `first` up to, and not including, `end`.
    template <typename Visit>
    void forEachBetween(const Value& first, const Value& end, Visit visit) const
    {
        for (std::size_t number = blockFor(first); number <= m_earlier.size(); ++number) {
            const Block& values = block(number);
            for (auto value = std::ranges::lower_bound(values, first); value != values.end(); ++value) {
                if (*value >= end)
                    return;
                visit(*value);
            }
        }
    }

private:
    using Block = std::vector<Value>;

    const Block& block(std::size_t number) const
    {
        return number < m_earlier.size() ? m_earlier[number] : m_last;
    }
    Block& block(std::size_t number) { return number < m_earlier.size() ? m_earlier[number] : m_last; }
    std::size_t blockFor(const Value& value) const
    {
        const auto isBefore = [&](const Block& values) { return values.back() < value; };
        return std::ranges::partition_point(m_earlier, isBefore) - m_earlier.begin();
    }

    std::vector<Block> m_earlier; ///< None of them is empty.
    Block m_last;                 ///< Apart, because it is nearly always the only one.
};

} // namespace undercroft
