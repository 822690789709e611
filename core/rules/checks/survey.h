#pragma once

#include "core/rules/search/bridges.h"
#include "core/rules/search/reach.h"

namespace undercroft {

/// What several checks need to know, found once.
struct Survey {
    /// The part that needs a start.
    struct Walks {
        Walks(const RoomGraph& graph, Budget& budget);
        Q_DISABLE_COPY_MOVE(Walks)

        bool reaches(Cell cell) const { return reach.reaches(zones.zoneAt(cell)); }

        ZoneGraph zones;
        Reach reach;
        Bridges bridges; ///< Among the doors. Nothing can get around one, so no search need try.
    };

    Survey(const Layout& surveyed, Budget& steps);
    Q_DISABLE_COPY_MOVE(Survey)

    /// Needs a start.
    bool isCutOff(Cell cell) const { return !walks->bridges.isJoined(walks->zones.zoneAt(cell)); }

    const Layout& layout;
    Budget& budget;
    RoomGraph graph;
    std::vector<const Subregion*> subregionOf;        ///< For each room.
    std::vector<ThingHandle> exits;                   ///< In map order.
    std::map<KeyName, std::vector<ThingHandle>> keys; ///< Each list by id.
    std::optional<Walks> walks;
    Walk solution;            ///< Empty if none was found.
    bool needsSecret = false; ///< There is a solution, and it is proved that none does without.
};

/// "the brass lock at 4,2".
QString lockPhrase(const Passage& lock);
/// Its name, or else "the room at 4,2": an id would tell a designer nothing.
QString roomPhrase(const Room& room);

} // namespace undercroft
