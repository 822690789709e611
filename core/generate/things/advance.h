#pragma once

#include "core/rules/room_graph.h"
#include "core/rules/step.h"

#include <map>

namespace undercroft {

/// A player's way through a level, a stage at a time: each stage is what one more open lock lets them reach.
/// It picks up every key it passes. It is a guide for placing keys, and no proof: that is the check's work.
class Advance {
public:
    /// The graph must outlive it; the keys are the draft's.
    Advance(const RoomGraph& graph, const Layout& draft, int origin);

    /// Opens locks for as long as the keys in hand serve one.
    void goOn();
    /// The ways into the locks that are met and still shut, in the order met.
    const std::vector<RoomGraph::Arc>& shutLocks() const { return m_shut; }
    /// The room before a lock.
    int roomBefore(const RoomGraph::Arc& lock) const;
    /// The keys that a lock still needs, one entry for each.
    std::vector<KeyName> keysLacking(const RoomGraph::Arc& lock) const;
    void take(const Thing& key) { m_held[key.key].add(key.singleUse); }

    bool hasReached(int node) const { return m_visits[node].stage >= 0; }
    int stageOf(int node) const { return m_visits[node].stage; }
    /// Its position among the `roomsOf` its stage.
    int placeInStage(int node) const { return m_visits[node].place - m_stageStarts[stageOf(node)]; }
    int lastStage() const { return int(m_stageStarts.size()) - 1; }
    /// Nearest first.
    std::span<const int> roomsOf(int stage) const;
    /// For each room of a stage, how many rooms it lies off the way to another room.
    std::vector<int> detours(int stage, int destination) const;

private:
    struct Visit {
        int stage = -1;
        int place = 0;   ///< In `m_order`.
        int parent = -1; ///< The room it was reached from.
    };

    void enterStage(int node, int parent);

    const RoomGraph& m_graph;
    std::multimap<int, Thing> m_keys;
    std::map<KeyName, Holding> m_held;
    std::vector<Visit> m_visits;
    std::vector<int> m_order;
    std::vector<int> m_stageStarts;
    std::vector<RoomGraph::Arc> m_shut;
};

} // namespace undercroft
