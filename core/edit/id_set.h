#pragma once

#include "core/base/name.h"
#include "core/base/shared.h"
#include "core/model/map_order.h"

#include <set>

namespace undercroft {

/// A std::set of ids or edges that copies share until one changes, so that a selection of any size is cheap
/// to pass on, to keep in the history and to compare with its copy.
template <typename Id>
class IdSet {
public:
    using value_type = Id;

    IdSet() = default;
    IdSet(std::set<Id> ids) : m_ids(std::move(ids)) {}
    IdSet(std::initializer_list<Id> ids) : IdSet(std::set<Id>(ids)) {}
    /// For many at once, in any order.
    static IdSet of(std::vector<Id> ids)
    {
        // In order, each goes in without a search, and they come to lie side by side in memory. Sorting
        // their ranks spares moving and comparing the ids themselves.
        struct Ranked {
            std::uint32_t rank = 0;
            Id* id = nullptr;
        };
        std::vector<Ranked> ranked;
        ranked.reserve(ids.size());
        for (Id& id : ids)
            ranked.push_back({rankOf(id), &id});
        sortByRank(ranked, &Ranked::rank, [](Ranked a, Ranked b) { return *a.id < *b.id; });
        std::set<Id> sorted;
        for (const Ranked each : ranked)
            sorted.insert(sorted.end(), std::move(*each.id));
        return sorted;
    }

    operator const std::set<Id>&() const { return ids(); }
    auto begin() const { return ids().begin(); }
    auto end() const { return ids().end(); }
    std::size_t size() const { return ids().size(); }
    bool empty() const { return ids().empty(); }
    bool contains(const Id& id) const { return ids().contains(id); }

    void insert(const Id& id) { m_ids.write().insert(id); }
    void erase(const Id& id) { m_ids.write().erase(id); }
    void clear() { m_ids = {}; }

    friend bool operator==(const IdSet& a, const IdSet& b)
    {
        return a.m_ids.isSameAs(b.m_ids) || a.ids() == b.ids();
    }

private:
    static std::uint32_t rankOf(Edge edge) { return rankOnMap(edge); }
    template <typename Tag>
    static std::uint32_t rankOf(const Name<Tag>& id)
    {
        return id.rank();
    }

    const std::set<Id>& ids() const
    {
        static const std::set<Id> none;
        return m_ids ? *m_ids : none;
    }

    Shared<std::set<Id>> m_ids;
};

} // namespace undercroft
