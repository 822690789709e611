#pragma once

#include "core/base/result.h"
#include "core/rules/room_graph.h"
#include "core/rules/step.h"

#include <set>

namespace undercroft {

/// A walk through a level, one step at a time.
class Playtest {
public:
    /// What came of trying a step.
    enum class Event { Moved, Unlocked, FoundSecret, Wall, WrongWay, Locked };

    /// From a floor cell, or else from the layout's start.
    static Result<Playtest> begin(const Layout& layout, std::optional<Cell> from = {});

    /// Tries one of `sideSteps`. Pushing on a secret passage finds it, and the next step goes through.
    Event step(Cell direction);
    /// Picks up a key that lies under the player. False if it does not.
    bool pickUp(const ThingId& key);
    /// Picks up all of those, and names them.
    std::vector<KeyName> pickUpKeys();
    /// A short way to a cell by what the player knows and can open, which spends single-use keys only on
    /// a lock at its very end. Nothing if there is none.
    std::optional<std::vector<Cell>> pathTo(Cell goal, bool throughUnseenRooms) const;

    Cell position() const { return m_position; }
    int steps() const { return m_steps; }
    /// Whether the player has stood on an exit. The walk may go on.
    bool hasWon() const { return m_won; }
    /// Never has an empty holding.
    const std::map<KeyName, Holding>& keys() const { return m_keys; }
    const std::set<RoomHandle>& roomsSeen() const { return m_seen; }
    /// The level as the player knows it: without the keys taken and the secrets not found, and with opened
    /// locks as open passages. Rooms keep their handles.
    const Layout& known() const { return m_known; }

private:
    Playtest(const Layout& layout, Cell position);

    const Layout& level() const { return m_graph->layout(); }
    bool canOpen(const Passage& lock) const;
    bool opensForFree(const Passage& lock) const;
    void open(PassageHandle lock);
    void arriveAt(Cell cell);

    std::shared_ptr<const RoomGraph> m_graph;
    Layout m_known;
    Cell m_position;
    int m_steps = 0;
    bool m_won = false;
    std::map<KeyName, Holding> m_keys;
    std::set<RoomHandle> m_seen;
};

} // namespace undercroft
