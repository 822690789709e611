#pragma once

#include "core/base/shared.h"

#include <algorithm>
#include <array>
#include <vector>

namespace undercroft {

/// Numbered values that copies share until one writes. They are shared in groups too, so a copy costs one
/// pointer a group, and a first write one group and one value.
template <typename Value>
class SharedArray {
public:
    static constexpr std::size_t groupSize = 64;

    /// Null for one that was never written. The same address means the same content.
    const Value* get(std::size_t index) const
    {
        const Group* values = group(index / groupSize);
        return values ? (*values)[index % groupSize].get() : nullptr;
    }
    /// One that has been written.
    const Value& operator[](std::size_t index) const
    {
        return *(*m_groups[index / groupSize])[index % groupSize];
    }

    Value& write(std::size_t index)
    {
        if (index / groupSize >= m_groups.size())
            m_groups.resize(index / groupSize + 1);
        return m_groups[index / groupSize].write()[index % groupSize].write();
    }

    /// The numbers of the values that two arrays do not share, in order.
    std::vector<std::size_t> unsharedWith(const SharedArray& other) const
    {
        std::vector<std::size_t> indexes;
        for (std::size_t number = 0; number < std::max(m_groups.size(), other.m_groups.size()); ++number) {
            if (group(number) == other.group(number))
                continue;
            for (std::size_t index = number * groupSize; index < (number + 1) * groupSize; ++index) {
                if (get(index) != other.get(index))
                    indexes.push_back(index);
            }
        }
        return indexes;
    }

private:
    using Group = std::array<Shared<Value>, groupSize>;

    const Group* group(std::size_t number) const
    {
        return number < m_groups.size() ? m_groups[number].get() : nullptr;
    }

    std::vector<Shared<Group>> m_groups;
};

} // namespace undercroft
