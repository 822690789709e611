#pragma once

#include "core/generate/routing/route_costs.h"

#include <functional>
#include <limits>

namespace undercroft {

/// Where corridors may be dug, by subregion. Null stands for the cells that are in none.
using Ground = std::function<bool(const Subregion*)>;
using RoomTest = std::function<bool(RoomHandle)>;

/// Cells that each share a side with the next. An end in a room is that room's cell at the door, so the path
/// between rooms that touch is two cells.
using Path = std::vector<Cell>;

struct RouteRequest {
    std::span<const RoomHandle> sources; ///< The rooms to leave. None begins on rock, at `from`.
    RoomTest isTarget;                   ///< The rooms to reach. None ends on rock, at `to`.
    /// Where the link is wanted. Without them it is the cheapest from any source to any target
    /// nearby, or else one toward the nearest target.
    std::optional<Cell> from;
    std::optional<Cell> to;
    int doorRange = 4096; ///< How far from `from` the first door may be.
    int detour = 4096;    ///< How far the corridor may stray beyond its ends.
    std::size_t stepLimit = std::numeric_limits<std::size_t>::max(); ///< For each search, before it gives up.
    Squeeze squeeze = Squeeze::Close;
    bool crossesCorridors = false;
};

/// Finds the cheapest line for a corridor. It looks near the ends first and further only while that might
/// help, so the cost follows the corridor and not the map.
class Router {
public:
    /// The layout must outlive the router, and may change between searches.
    Router(const Layout& layout, Ground ground) : m_layout(layout), m_ground(std::move(ground)) {}

    /// Empty if there is no way.
    Path find(const RouteRequest& request, CorridorStyle style);

private:
    class Search;

    struct Node {
        Cell cell;
        int parent = -1;
        int cost = 0;
        std::uint8_t heading = 0; ///< Which of `sideSteps` led here.
        enum class Stage : std::uint8_t { Found, Priced, Floor, Goal } stage = Stage::Found;
    };

    std::optional<Cell> nearestTarget(const RouteRequest& request, Rect window, Cell from) const;

    const Layout& m_layout;
    Ground m_ground;
    // Kept between searches, which are many and small, for their memory alone.
    std::vector<Node> m_nodes;
    std::vector<std::uint64_t> m_queue;
    std::vector<std::uint8_t> m_settled;
};

} // namespace undercroft
