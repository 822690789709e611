#pragma once

#include "core/base/random.h"
#include "core/model/handle.h"
#include "core/model/shared_array.h"
#include "core/model/sorted_list.h"

namespace undercroft {

/// Finds records by a name that they hold. An empty name is not entered. It keeps hashes only, and in shards,
/// so that a change copies little of it.
template <typename Record>
class NameIndex {
public:
    void insert(std::string_view name, Handle<Record> handle)
    {
        if (!name.empty()) {
            const std::uint64_t first = firstEntry(name);
            m_shards.write(shardOf(first)).insert(first + handle.slot);
        }
    }

    void erase(std::string_view name, Handle<Record> handle)
    {
        if (!name.empty()) {
            const std::uint64_t first = firstEntry(name);
            m_shards.write(shardOf(first)).erase(first + handle.slot);
        }
    }

    void rename(std::string_view from, std::string_view to, Handle<Record> handle)
    {
        if (from != to) {
            erase(from, handle);
            insert(to, handle);
        }
    }

    /// Calls `visit(handle)` for each record with the name, by slot, and very seldom for another.
    template <typename Visit>
    void forEachCandidate(std::string_view name, Visit visit) const
    {
        const std::uint64_t first = firstEntry(name);
        if (const Shard* shard = m_shards.get(shardOf(first))) {
            shard->forEachBetween(first, first + UINT32_MAX,
                                  [&](std::uint64_t entry) { visit(Handle<Record>{std::uint32_t(entry)}); });
        }
    }

private:
    /// An entry is a name's hash above a slot.
    using Shard = SortedList<std::uint64_t>;

    static std::uint64_t firstEntry(std::string_view name) { return stableHash(name) << 32; }
    static std::size_t shardOf(std::uint64_t entry) { return entry >> 55; }

    SharedArray<Shard> m_shards;
};

} // namespace undercroft
