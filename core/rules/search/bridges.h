#pragma once

#include "core/rules/search/zone_graph.h"

namespace undercroft {

/// The doors that are the only link between the start and a part of the map, whatever keys and directions
/// allow. Nothing can get around one, so no search need try.
class Bridges {
public:
    explicit Bridges(const ZoneGraph& zones);

    bool isBridge(int door) const { return m_beyond[door] >= 0; }
    /// Whether any doors join the zone to the start.
    bool isJoined(int zone) const { return m_entered[zone] >= 0; }
    /// Whether the door is a bridge with the zone behind it, or no doors lead to the zone at all.
    bool guards(int door, int zone) const;

private:
    std::vector<int> m_beyond;  ///< For each bridge, the zone on its far side.
    std::vector<int> m_entered; ///< Depth-first times; a zone's span holds those of the zones below it.
    std::vector<int> m_left;
};

} // namespace undercroft
