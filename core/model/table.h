#pragma once

#include "core/model/name_index.h"

#include <iterator>

namespace undercroft {

/// Records found by handle or by id. Copies share their pages, so copying is cheap and a change costs one
/// page. A reference to a record lasts until that record is replaced or removed.
template <typename Record>
class Table {
public:
    using Id = decltype(Record::id);

    struct Entry {
        Handle<Record> handle;
        const Record& record;
    };

    class Iterator {
    public:
        using value_type = Entry;
        using difference_type = std::ptrdiff_t;

        explicit Iterator(const Table& table) : m_table(&table) { ++*this; }
        Entry operator*() const { return {m_handle, *m_record}; }
        Iterator& operator++()
        {
            for (m_record = nullptr; !m_record && ++m_handle.slot < m_table->slotLimit();)
                m_record = m_table->stored(m_handle).get();
            return *this;
        }
        void operator++(int) { ++*this; }
        bool operator==(std::default_sentinel_t) const { return !m_record; }

    private:
        const Table* m_table;
        Handle<Record> m_handle;
        const Record* m_record = nullptr;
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
        Handle<Record> found;
        m_ids.forEachCandidate(id.utf8(), [&](Handle<Record> handle) {
            if (!found && (*this)[handle].id == id)
                found = handle;
        });
        return found;
    }

    /// What `find` gives for each id.
    template <typename Ids>
    std::vector<Handle<Record>> findEach(const Ids& ids) const
    {
        // Ids lead all over memory. In a loop of their own, the processor fetches many records at once.
        std::vector<Handle<Record>> handles(ids.size());
        for (auto handle = handles.begin(); const Id& id : ids) {
            m_ids.forEachCandidate(id.utf8(), [&](Handle<Record> candidate) { *handle = candidate; });
            ++handle;
        }
        for (auto handle = handles.begin(); const Id& id : ids) {
            if (*handle && (*this)[*handle].id != id)
                *handle = find(id);
            ++handle;
        }
        return handles;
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
        const Handle<Record> handle = takeFreeSlot();
        m_ids.insert(record.id.utf8(), handle);
        writable(handle) = Shared<Record>(std::move(record));
        ++m_size;
        return handle;
    }

    void replace(Handle<Record> handle, Record record)
    {
        m_ids.rename((*this)[handle].id.utf8(), record.id.utf8(), handle);
        writable(handle) = Shared<Record>(std::move(record));
    }

    void remove(Handle<Record> handle)
    {
        m_ids.erase((*this)[handle].id.utf8(), handle);
        writable(handle) = {};
        m_free.write().insert(handle);
        --m_size;
    }

    /// Whether `test(handle)` holds wherever the records of two tables differ. Shared pages are passed over.
    template <typename Test>
    bool holdsForDifferences(const Table& other, Test test) const
    {
        for (const std::size_t page : m_pages.unsharedWith(other.m_pages)) {
            for (Handle<Record> handle{std::uint32_t(page * pageSize)}; handle.slot < (page + 1) * pageSize;
                 ++handle.slot) {
                const Record* mine = get(handle);
                const Record* theirs = other.get(handle);
                if (mine != theirs && !(mine && theirs && *mine == *theirs) && !test(handle))
                    return false;
            }
        }
        return true;
    }

private:
    static constexpr std::size_t pageSize = 128;
    using Page = std::array<Shared<Record>, pageSize>;

    const Shared<Record>& stored(Handle<Record> handle) const
    {
        return m_pages[handle.slot / pageSize][handle.slot % pageSize];
    }
    Shared<Record>& writable(Handle<Record> handle)
    {
        return m_pages.write(handle.slot / pageSize)[handle.slot % pageSize];
    }

    /// The lowest, which keeps the slots dense.
    Handle<Record> takeFreeSlot()
    {
        if (!m_free || m_free->empty())
            return {m_slotLimit++};
        const Handle<Record> handle = m_free->front();
        m_free.write().erase(handle);
        return handle;
    }

    SharedArray<Page> m_pages;
    NameIndex<Record> m_ids;
    Shared<SortedList<Handle<Record>>> m_free;
    std::uint32_t m_slotLimit = 1;
    int m_size = 0;
};

} // namespace undercroft
