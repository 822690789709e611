#include "core/generate/linking/trails.h"

#include "core/base/progress_steps.h"
#include "core/rules/buckets.h"

#include <map>
#include <queue>
#include <ranges>
#include <unordered_map>

namespace undercroft {
namespace {

/// Which pairs each room is in, and which of them have proved to have no space for a link.
class PairGraph {
public:
    PairGraph(const Layout& draft, std::span<const Neighbours> all) : pairs(all), blocked(all.size())
    {
        Buckets<int>::Entries entries;
        entries.reserve(2 * pairs.size());
        for (int index = 0; const Neighbours& pair : pairs) {
            entries.emplace_back(pair.first.slot, index);
            entries.emplace_back(pair.second.slot, index++);
        }
        m_pairsOf = Buckets<int>(int(draft.rooms().slotLimit()), entries);
    }

    std::span<const int> pairsOf(RoomHandle room) const { return m_pairsOf[int(room.slot)]; }
    RoomHandle across(int pair, RoomHandle room) const
    {
        return pairs[pair].first == room ? pairs[pair].second : pairs[pair].first;
    }

    std::span<const Neighbours> pairs;
    std::vector<bool> blocked;

private:
    Buckets<int> m_pairsOf;
};

/// Spreads from all the groups of one label at once, and lays a trail wherever two of them meet.
class TrailSearch {
public:
    TrailSearch(PairGraph& graph, RoomGroups& groups, const PairLinker& link,
                std::span<const std::vector<RoomHandle>> parties)
        : m_graph(graph),
          m_groups(groups),
          m_link(link),
          m_label(groups.labelOf(parties.front().front())),
          m_met(int(parties.size())),
          m_waiting(parties.size())
    {
        for (int party = 0; party < std::ssize(parties); ++party) {
            for (const RoomHandle room : parties[party])
                m_visits[room.slot] = {.party = party};
        }
        for (const std::vector<RoomHandle>& rooms : parties) {
            for (const RoomHandle room : rooms)
                spreadFrom(room, 0);
        }
    }

    /// False if a trail broke off for lack of space, so that another search may find a way round.
    bool run()
    {
        // A party that is walled in ends the search, which would otherwise flood the map to look for it.
        while (m_spreading > 1) {
            const Step step = m_queue.top();
            m_queue.pop();
            const RoomHandle from =
                step.isForward ? m_graph.pairs[step.pair].first : m_graph.pairs[step.pair].second;
            const RoomHandle to = m_graph.across(step.pair, from);
            const int party = partyAt(from);
            addWaiting(party, -1);
            if (m_visits.try_emplace(to.slot, Visit{party, step.pair}).second)
                spreadFrom(to, step.cost);
            else if (partyAt(to) != party)
                meet(from, to, step.pair);
        }
        return !m_brokeOff;
    }

private:
    static constexpr int noPair = -1;

    struct Visit {
        int party = 0;
        int pair = noPair; ///< That it was reached by.
    };

    struct Step {
        std::int64_t cost = 0;
        int pair = 0;
        bool isForward = true;

        auto operator<=>(const Step&) const = default;
    };

    int partyAt(RoomHandle room) { return m_met.find(m_visits.at(room.slot).party); }

    void addWaiting(int party, int steps)
    {
        m_spreading -= m_waiting[party] > 0 ? 1 : 0;
        m_waiting[party] += steps;
        m_spreading += m_waiting[party] > 0 ? 1 : 0;
    }

    void spreadFrom(RoomHandle room, std::int64_t cost)
    {
        // Squaring the gap prefers several short links, such as any other roll makes, to one long corridor.
        constexpr int costOfARoom = 16;
        const int party = partyAt(room);
        for (const int index : m_graph.pairsOf(room)) {
            const Neighbours& pair = m_graph.pairs[index];
            const RoomHandle other = m_graph.across(index, room);
            const int label = m_groups.labelOf(other);
            const bool isOpen =
                m_visits.contains(other.slot) ? partyAt(other) != party : label == 0 || label == m_label;
            if (isOpen && !m_graph.blocked[index]) {
                m_queue.push(
                    {cost + costOfARoom + std::int64_t(pair.gap) * pair.gap, index, pair.first == room});
                addWaiting(party, 1);
            }
        }
    }

    void meet(RoomHandle a, RoomHandle b, int pair)
    {
        std::vector<int> trail = wayTo(a);
        trail.push_back(pair);
        trail.append_range(wayTo(b) | std::views::reverse);
        for (const int index : trail) {
            const Neighbours& step = m_graph.pairs[index];
            if (!m_groups.together(step.first, step.second) && (m_graph.blocked[index] || !m_link(step))) {
                m_graph.blocked[index] = true;
                m_brokeOff = true;
                break;
            }
        }
        // They count as met even if the trail broke off: joining them is then the next search's work.
        const std::pair parties(partyAt(a), partyAt(b));
        const int waiting = m_waiting[parties.first] + m_waiting[parties.second];
        addWaiting(parties.first, -m_waiting[parties.first]);
        addWaiting(parties.second, -m_waiting[parties.second]);
        m_met.join(parties.first, parties.second);
        addWaiting(partyAt(a), waiting);
    }

    /// The pairs that lead to a room from the party that reached it.
    std::vector<int> wayTo(RoomHandle room) const
    {
        std::vector<int> way;
        for (int pair = 0; (pair = m_visits.at(room.slot).pair) != noPair; room = m_graph.across(pair, room))
            way.push_back(pair);
        std::ranges::reverse(way);
        return way;
    }

    PairGraph& m_graph;
    RoomGroups& m_groups;
    const PairLinker& m_link;
    int m_label;
    bool m_brokeOff = false;
    DisjointSets m_met;
    std::vector<int> m_waiting; ///< The steps that each party has in the queue.
    int m_spreading = 0;        ///< The parties that have any.
    std::unordered_map<std::uint32_t, Visit> m_visits;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> m_queue;
};

/// The rooms of each label that is in several groups. The closest-knit come first, as they have the fewest
/// ways to choose from.
std::vector<std::vector<RoomHandle>> splitLabels(const Layout& draft, RoomGroups& groups,
                                                 std::span<const RoomHandle> rooms)
{
    std::map<int, std::vector<RoomHandle>> byLabel;
    for (const RoomHandle room : rooms) {
        if (const int label = groups.labelOf(room))
            byLabel[label].push_back(room);
    }
    std::multimap<int, std::vector<RoomHandle>> bySpan;
    for (auto& [label, labelled] : byLabel) {
        Rect box;
        for (const RoomHandle room : labelled)
            box = box | draft[room].cells.bounds();
        if (!groups.allTogether(labelled))
            bySpan.emplace(box.width + box.height, std::move(labelled));
    }
    return bySpan | std::views::values | std::ranges::to<std::vector>();
}

} // namespace

void layTrails(const Layout& draft, RoomGroups& groups, std::span<const RoomHandle> rooms,
               std::span<const Neighbours> pairs, const PairLinker& link, const Progress& progress)
{
    constexpr int mostSearches = 12;
    const std::vector<std::vector<RoomHandle>> labels = splitLabels(draft, groups, rooms);
    if (labels.empty())
        return;
    PairGraph graph(draft, pairs);
    forEachStep(labels, progress, [&](const std::vector<RoomHandle>& labelled) {
        bool brokeOff = true;
        for (int search = 0; brokeOff && search < mostSearches; ++search)
            brokeOff = !TrailSearch(graph, groups, link, groups.sorted(labelled)).run();
    });
}

} // namespace undercroft
