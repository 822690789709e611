#pragma once

#include "core/base/random.h"
#include "core/base/shared.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <vector>

namespace undercroft {

/// A record's place in its table: quick to follow, and dense enough to index an array. The default is none.
///
/// Places are reused, and depend on a layout's history rather than its content. Keep an id to remember a
/// record across edits, and never let their order decide a generator's or a writer's result.
template <typename Record>
struct Handle {
    std::uint32_t slot = 0;

    explicit constexpr operator bool() const { return slot != 0; }
    friend constexpr auto operator<=>(Handle, Handle) = default;
};

/// Records found by handle or by id. Copies share their pages, so copying is cheap and a change costs one
/// page. A reference to a record lasts until that record is replaced or removed.
template <typename Record>
class Table {
public:
    using Id = decltype(Record::id);
    static constexpr std::uint32_t pageSize = 128;

    struct Entry {
        Handle<Record> handle;
        const Record& record;
    };

    class Iterator {
    public:
        using value_type = Entry;
        using difference_type = std::ptrdiff_t;

        explicit Iterator(const Table& table) : m_table(&table) { ++*this; }
        Entry operator*() const { return {m_handle, (*m_table)[m_handle]}; }
        Iterator& operator++()
        {
            do
                ++m_handle.slot;
            while (m_handle.slot < m_table->slotLimit() && !m_table->get(m_handle));
            return *this;
        }
        void operator++(int) { ++*this; }
        bool operator==(std::default_sentinel_t) const { return m_handle.slot >= m_table->slotLimit(); }

    private:
        const Table* m_table;
        Handle<Record> m_handle;
    };

    /// `for (const auto& [handle, room] : layout.rooms())`, in no meaningful order.
    Iterator begin() const { return Iterator(*this); }
    std::default_sentinel_t end() const { return {}; }
    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    /// Every handle's slot is below this.
    std::uint32_t slotLimit() const { return m_slotLimit; }

    const Record& operator[](Handle<Record> handle) const { return *stored(handle); }
    /// Null where there is no record.
    const Record* get(Handle<Record> handle) const
    {
        return handle && handle.slot < m_slotLimit ? stored(handle).get() : nullptr;
    }
    const Record* get(const Id& id) const { return get(find(id)); }

    Handle<Record> find(const Id& id) const
    {
        const std::uint64_t hash = idKey(id, {});
        if (const Shared<Shard>& shard = m_shards[shardOf(hash)]) {
            for (auto key = std::ranges::lower_bound(*shard, hash);
                 key != shard->end() && *key >> 32 == hash >> 32; ++key) {
                if (const Handle<Record> handle{std::uint32_t(*key)}; (*this)[handle].id == id)
                    return handle;
            }
        }
        return {};
    }

    /// The next id of the stream that is not in use.
    Id unusedId(Random& random) const
    {
        Id id(random.id());
        while (find(id))
            id = Id(random.id());
        return id;
    }

    Handle<Record> add(Record record)
    {
        while (get(Handle<Record>{m_firstFree}))
            ++m_firstFree;
        const Handle<Record> handle{m_firstFree++};
        m_slotLimit = std::max(m_slotLimit, handle.slot + 1);
        if (handle.slot / pageSize == m_pages.size())
            m_pages.emplace_back();
        index(record.id, handle);
        writable(handle) = Shared<Record>(std::move(record));
        ++m_size;
        return handle;
    }

    void replace(Handle<Record> handle, Record record)
    {
        if (const Id& before = (*this)[handle].id; before != record.id) {
            unindex(before, handle);
            index(record.id, handle);
        }
        writable(handle) = Shared<Record>(std::move(record));
    }

    void remove(Handle<Record> handle)
    {
        unindex((*this)[handle].id, handle);
        writable(handle) = {};
        m_firstFree = std::min(m_firstFree, handle.slot);
        --m_size;
    }

    /// The handles whose records differ between two tables. Shared pages are passed over.
    std::vector<Handle<Record>> differencesFrom(const Table& other) const
    {
        std::vector<Handle<Record>> handles;
        for (std::uint32_t page = 0; page < std::max(m_pages.size(), other.m_pages.size()); ++page) {
            if (page < std::min(m_pages.size(), other.m_pages.size()) &&
                m_pages[page].isSameAs(other.m_pages[page]))
                continue;
            for (Handle<Record> handle{page * pageSize}; handle.slot < (page + 1) * pageSize; ++handle.slot) {
                const Record* mine = get(handle);
                const Record* theirs = other.get(handle);
                if (mine != theirs && !(mine && theirs && *mine == *theirs))
                    handles.push_back(handle);
            }
        }
        return handles;
    }

private:
    using Page = std::array<Shared<Record>, pageSize>;
    /// Sorted keys, each an id's hash above a slot. The index is in shards so that a change copies little of
    /// it.
    using Shard = std::vector<std::uint64_t>;

    static std::uint64_t idKey(const Id& id, Handle<Record> handle)
    {
        return stableHash(id.utf8()) << 32 | handle.slot;
    }
    static std::size_t shardOf(std::uint64_t key) { return key >> 56; }

    const Shared<Record>& stored(Handle<Record> handle) const
    {
        return (*m_pages[handle.slot / pageSize])[handle.slot % pageSize];
    }
    Shared<Record>& writable(Handle<Record> handle)
    {
        return m_pages[handle.slot / pageSize].write()[handle.slot % pageSize];
    }

    void index(const Id& id, Handle<Record> handle)
    {
        if (id.empty())
            return;
        const std::uint64_t key = idKey(id, handle);
        Shard& shard = m_shards[shardOf(key)].write();
        shard.insert(std::ranges::lower_bound(shard, key), key);
    }

    void unindex(const Id& id, Handle<Record> handle)
    {
        if (id.empty())
            return;
        const std::uint64_t key = idKey(id, handle);
        Shard& shard = m_shards[shardOf(key)].write();
        shard.erase(std::ranges::lower_bound(shard, key));
    }

    std::vector<Shared<Page>> m_pages;
    std::array<Shared<Shard>, 256> m_shards;
    std::uint32_t m_slotLimit = 1;
    std::uint32_t m_firstFree = 1; ///< No slot below it is free.
    int m_size = 0;
};

} // namespace undercroft
