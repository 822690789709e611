#include "core/generate/things/goals.h"

#include "core/base/text.h"
#include "core/generate/linking/room_groups.h"
#include "core/generate/terms.h"
#include "core/generate/things/advance.h"
#include "core/generate/things/depths.h"
#include "core/generate/things/gate_chain.h"
#include "core/generate/things/spots.h"

#include <map>
#include <set>

namespace undercroft {
namespace {

/// Keeps the rooms that pass a test, unless none does.
template <typename Test>
void prefer(std::vector<int>& nodes, Test test)
{
    if (std::ranges::any_of(nodes, test))
        std::erase_if(nodes, [&](int node) { return !test(node); });
}

class GoalPlacer {
public:
    GoalPlacer(Layout& draft, const RoomGraph& graph, const Subregion* subregion, Seed seed)
        : m_draft(draft),
          m_graph(graph),
          m_subregion(subregion),
          m_chain(longestChain(draft)),
          m_random(seed, "goals", streamOf(subregion))
    {
        for (int node = 0; node < graph.size(); ++node) {
            m_homes.push_back(draft.subregionOf(graph.handle(node)));
            if (isAllowed(node))
                m_allowed.push_back(node);
        }
        for (const auto& [handle, thing] : draft.things()) {
            if (isGoal(thing))
                m_taken.insert(graph.nodeAt(thing.at));
        }
    }

    bool hasRooms() const { return !m_allowed.empty(); }

    void placeStart(LooseGoal goal)
    {
        std::vector<int> nodes = m_allowed;
        preferSubregion(nodes, m_chain.first);
        preferSuitable(nodes, goal);
        // As far as it gets from the way on, or from anywhere, is the edge of the level.
        std::vector<int> beyond = m_allowed;
        preferSubregion(beyond, m_chain.last);
        const std::vector<int> depths = depthsFrom(m_graph, m_random.pick(beyond));
        put(std::move(goal.thing), std::ranges::max(nodes, {}, [&](int node) { return depths[node]; }));
    }

    void placeExit(LooseGoal goal)
    {
        const std::vector<int> depths = depthsFrom(m_graph, origin());
        std::vector<int> nodes = m_allowed;
        prefer(nodes, [&](int node) { return depths[node] != unreached; });
        preferSubregion(nodes, m_chain.last);
        preferSuitable(nodes, goal);
        put(std::move(goal.thing), std::ranges::max(nodes, {}, [&](int node) { return depths[node]; }));
    }

    void placeKeys(std::vector<LooseGoal> keys)
    {
        std::map<KeyName, int> locksNaming;
        for (const PassageHandle lock : m_draft.locks()) {
            for (const KeyName& key : m_draft[lock].keys)
                ++locksNaming[key];
        }
        std::multimap<KeyName, std::size_t> unplaced;
        for (std::size_t index = 0; index < keys.size(); ++index)
            unplaced.emplace(keys[index].thing.key, index);
        // The first of them that a lock lacks.
        const auto keyFor = [&](const std::vector<KeyName>& lacking) {
            auto first = unplaced.end();
            for (const KeyName& name : lacking) {
                const auto [key, end] = unplaced.equal_range(name);
                if (key != end && (first == unplaced.end() || key->second < first->second))
                    first = key;
            }
            return first;
        };

        Advance advance(m_graph, m_draft, origin());
        while (!unplaced.empty()) {
            advance.goOn();
            auto found = unplaced.end();
            const auto lock = std::ranges::find_if(advance.shutLocks(), [&](const RoomGraph::Arc& shut) {
                found = keyFor(advance.keysLacking(shut));
                return found != unplaced.end();
            });
            if (lock == advance.shutLocks().end())
                break;
            LooseGoal key = std::exchange(keys[found->second], {});
            unplaced.erase(found);
            // Keys that could be spent on another lock each lie before their own, so that none is wasted.
            const int before = advance.roomBefore(*lock);
            const bool isShared = key.thing.singleUse && locksNaming[key.thing.key] > 1;
            advance.take(key.thing);
            placeKey(std::move(key), advance, isShared ? advance.stageOf(before) : advance.lastStage(),
                     before);
        }
        std::erase_if(keys, [](const LooseGoal& key) { return key.thing.id.empty(); });
        for (LooseGoal& spare : keys) {
            std::vector<int> nodes = m_allowed;
            prefer(nodes, [&](int node) { return advance.hasReached(node); });
            preferSuitable(nodes, spare);
            put(std::move(spare.thing), m_random.pick(nodes));
        }
    }

private:
    const Subregion* subregionOf(int node) const { return m_homes[node]; }
    bool isAllowed(int node) const { return !m_subregion || subregionOf(node) == m_subregion; }

    int origin() const
    {
        if (const ThingHandle start = startOf(m_draft))
            return m_graph.nodeAt(m_draft[start].at);
        for (int node = 0; m_chain.first && node < m_graph.size(); ++node) {
            if (subregionOf(node) == m_chain.first)
                return node;
        }
        return m_allowed.front();
    }

    /// In the given stage if it has a room for it, else in the latest before that has.
    void placeKey(LooseGoal key, const Advance& advance, int stage, int lockRoom)
    {
        const auto allowedIn = [&](int which) {
            std::vector<int> nodes;
            std::ranges::copy_if(advance.roomsOf(which), std::back_inserter(nodes),
                                 [&](int node) { return isAllowed(node); });
            return nodes;
        };
        const int home = m_graph.nodeOf(m_draft.rooms().find(key.home));
        if (m_subregion && home >= 0 && advance.hasReached(home))
            stage = advance.stageOf(home);
        while (stage > 0 && allowedIn(stage).empty())
            --stage;
        std::vector<int> nodes = allowedIn(stage);
        if (nodes.empty()) {
            put(std::move(key.thing), m_random.pick(m_allowed));
            return;
        }

        std::vector<int> scores = advance.detours(stage, lockRoom);
        for (const int node : advance.roomsOf(stage)) {
            const bool isNook = m_graph.arcs(node).size() == 1;
            if (int& score = scores[advance.placeInStage(node)]; score > 0)
                score += (isNook ? 4 : 0) + m_random.below(3);
        }
        prefer(nodes, [&](int node) { return subregionOf(node) != nullptr; });
        preferSuitable(nodes, key);
        put(std::move(key.thing),
            std::ranges::max(nodes, {}, [&](int node) { return scores[advance.placeInStage(node)]; }));
    }

    void preferSubregion(std::vector<int>& nodes, const Subregion* subregion) const
    {
        if (subregion)
            prefer(nodes, [&](int node) { return subregionOf(node) == subregion; });
    }

    void preferSuitable(std::vector<int>& nodes, const LooseGoal& goal)
    {
        if (const RoomHandle home = m_draft.rooms().find(goal.home)) {
            if (!m_zones)
                m_zones.emplace(RoomGroups::zonesOf(m_draft));
            prefer(nodes, [&](int node) { return m_zones->together(home, m_graph.handle(node)); });
        }
        prefer(nodes, [&](int node) { return !m_graph.room(node).isCorridor(); });
        prefer(nodes, [&](int node) { return !m_taken.contains(node); });
    }

    void put(Thing thing, int node)
    {
        const std::optional<Cell> spot = freeSpot(m_draft, m_graph.handle(node), m_random);
        thing.at = spot.value_or(m_graph.room(node).cells.first());
        m_draft.add(std::move(thing));
        m_taken.insert(node);
    }

    Layout& m_draft;
    const RoomGraph& m_graph;
    const Subregion* m_subregion;
    GateChain m_chain;
    Random m_random;
    std::vector<const Subregion*> m_homes;
    std::vector<int> m_allowed;
    std::set<int> m_taken; ///< The rooms that hold a goal.
    std::optional<RoomGroups> m_zones;
};

} // namespace

Result<> placeGoals(Layout& draft, const RoomGraph& graph, std::vector<LooseGoal> goals,
                    const Subregion* subregion, Seed seed)
{
    if (goals.empty())
        return {};
    std::ranges::sort(goals, {}, [](const LooseGoal& goal) { return goal.thing.id; });
    GoalPlacer placer(draft, graph, subregion, seed);
    if (!placer.hasRooms()) {
        return refusal(filled(Text::tr("%1 has no room for the %2 to stand in"), titleOf(subregion),
                              goals.front().thing.kind),
                       subregion ? subregion->area.cells().first() : Cell{});
    }
    std::vector<LooseGoal> keys;
    for (const LooseGoal& goal : goals) {
        if (goal.thing.kind == kinds::start)
            placer.placeStart(goal);
        else if (goal.thing.kind == kinds::key)
            keys.push_back(goal);
    }
    for (const LooseGoal& goal : goals) {
        if (goal.thing.kind == kinds::exit)
            placer.placeExit(goal);
    }
    if (!keys.empty())
        placer.placeKeys(std::move(keys));
    return {};
}

} // namespace undercroft
