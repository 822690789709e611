#pragma once

#include "core/rules/search/zone_graph.h"
#include "core/rules/step.h"

namespace undercroft {

/// All that matters of a walk so far.
struct WalkState {
    int zone = 0;
    std::vector<bool> taken;  ///< For each key.
    std::vector<bool> opened; ///< For each door.
    std::vector<int> held;    ///< For each key name, the single-use keys not yet spent.

    static WalkState atStart(const ZoneGraph& zones);
    bool operator==(const WalkState&) const = default;

    struct Hash {
        std::size_t operator()(const WalkState& state) const;
    };
};

/// One thing that a walker does.
struct Move {
    enum class Kind {
        Take,  ///< Picks up key `index`.
        Open,  ///< Unlocks door `index` from `zone`.
        Roam,  ///< Goes through door `index` from `zone`, and could come back.
        Cross, ///< Goes through door `index` from `zone` by choice, unlocking it if need be.
    };

    Kind kind = Kind::Take;
    int index = 0;
    int zone = 0;
};

/// Plays a state forward through every move that leaves no choice, and lists the choices that remain.
class Walker {
public:
    enum class Manner {
        /// Wants to get everywhere: takes each key, and opens each lock that no other could regret.
        Thorough,
        /// May do anything but win. A lock is a choice unless it needs only reusable keys that were used
        /// before, and so is a key that has a namesake. It does take a unique key, since whether it needed to
        /// is plain afterwards from the locks it opened.
        Careless,
    };

    /// `walled` lists the doors to treat as wall.
    Walker(const ZoneGraph& zones, Manner manner, std::span<const int> walled = {});

    /// Linear in the zones, doors and keys. The state's zone becomes the lowest that it can roam, so that
    /// equal states compare equal.
    void settle(WalkState& state);
    void apply(WalkState& state, Move choice);

    /// These three describe the state last settled.
    const std::vector<int>& region() const { return m_region; }
    bool touchesExit() const { return m_touchesExit; }
    std::vector<Move> choices(const WalkState& state) const;

    /// From now on every move is added to the list.
    void recordInto(std::vector<Move>& moves) { m_record = &moves; }

private:
    void countKeys(const WalkState& state);
    void enter(WalkState& state, int zone);
    void approach(WalkState& state, int door, int zone);
    void take(WalkState& state, int key);
    void open(WalkState& state, int door, int zone);
    void record(Move move);
    Holding holding(const WalkState& state, int name) const { return {m_reusable[name], state.held[name]}; }
    bool isEnd(int zone) const { return m_manner == Manner::Careless && m_zones.hasExit[zone]; }
    void addKeyChoices(const WalkState& state, int zone, std::vector<Move>& found) const;

    const ZoneGraph& m_zones;
    Manner m_manner;
    std::vector<bool> m_walled;
    std::vector<Move>* m_record = nullptr;

    std::vector<bool> m_reusable; ///< For each name, whether a reusable key is held.
    std::vector<int> m_demand;    ///< For each name, its entries in the locks that are still shut.
    std::vector<bool> m_used;     ///< For each name, whether a lock that needs it was open before settling.
    std::vector<bool> m_inRegion;
    std::vector<int> m_region;
    bool m_touchesExit = false;
    std::vector<Move> m_agenda;
    std::vector<std::vector<Move>> m_waiting; ///< For each name, the locks to try again when it changes.
};

} // namespace undercroft
