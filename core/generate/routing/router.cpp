#include "core/generate/routing/router.h"

#include <set>

namespace undercroft {

/// One A* search within a window. A cell's company is priced only when its turn comes, as most never get one.
///
/// A cell is settled once, by the cheapest way to it, so a path never runs beside itself, unless it has
/// crossed a corridor on the way.
class Router::Search {
public:
    Search(Router& router, const RouteRequest& request, const RouteCosts& costs, Rect window,
           std::optional<Cell> aim)
        : m_layout(router.m_layout),
          m_ground(router.m_ground),
          m_nodes(router.m_nodes),
          m_queue(router.m_queue),
          m_settled(router.m_settled),
          m_request(request),
          m_costs(costs),
          m_window(window),
          m_aim(aim)
    {
        m_nodes.clear();
        m_queue.clear();
        m_settled.assign(window.size().area(), 0);
    }

    Path run()
    {
        begin();
        while (!m_queue.empty() && m_nodes.size() < m_request.stepLimit) {
            std::ranges::pop_heap(m_queue, std::greater{});
            const int index = int(~std::uint32_t(m_queue.back()));
            m_queue.pop_back();
            const Node node = m_nodes[index];
            const bool endsOnRock =
                node.stage == Node::Stage::Priced && !m_request.isTarget && node.cell == m_request.to;
            if (node.stage == Node::Stage::Goal || endsOnRock) {
                if (Path path = pathTo(index); !m_request.crossesCorridors || !runsBesideItself(path))
                    return path;
            } else if (!settled(node.cell)) {
                node.stage == Node::Stage::Found ? price(index) : spreadFrom(index);
            }
        }
        return {};
    }

    /// Whether a larger window might find what this one did not.
    bool wasHemmedIn() const { return m_wasHemmedIn && m_nodes.size() < m_request.stepLimit; }

private:
    std::uint8_t& settled(Cell cell)
    {
        return m_settled[(cell.y - m_window.y) * m_window.width + cell.x - m_window.x];
    }
    bool isTarget(RoomHandle room) const { return m_request.isTarget && m_request.isTarget(room); }

    int add(Node node)
    {
        m_nodes.push_back(node);
        return int(m_nodes.size()) - 1;
    }

    void enqueue(int index)
    {
        const Node& node = m_nodes[index];
        const int perStep =
            node.stage == Node::Stage::Goal ? RouteCosts::floorStep : m_costs.estimatePerStep();
        const std::uint64_t rank = node.cost + (m_aim ? perStep * stepsBetween(node.cell, *m_aim) : 0);
        // Of equals the newest goes first, which follows one line to its end.
        m_queue.push_back(rank << 32 | ~std::uint32_t(index));
        std::ranges::push_heap(m_queue, std::greater{});
    }

    void begin()
    {
        if (m_request.sources.empty() && m_ground(m_layout.subregions().at(*m_request.from)))
            enqueue(add({.cell = *m_request.from}));
        const Rect doors = m_request.from ? Rect::of(*m_request.from).grown(m_request.doorRange) : m_window;
        const Rect near = doors & m_window;
        for (const RoomHandle room : m_request.sources) {
            const CellSet& cells = m_layout[room].cells;
            m_wasHemmedIn = m_wasHemmedIn || (near != doors && !near.contains(cells.bounds()));
            for (const Run run : cells.runsInRows(near.y, near.bottom())) {
                for (Cell cell{std::max(run.left, near.x), run.y}; cell.x < std::min(run.right, near.right());
                     ++cell.x)
                    leave(room, cell);
            }
        }
    }

    void leave(RoomHandle room, Cell cell)
    {
        int root = -1;
        for (int side = 0; side < 4; ++side) {
            const Cell next = cell + sideSteps[side];
            const RoomHandle beyond = m_layout.roomAt(next);
            if (beyond == room ||
                (beyond && (!isTarget(beyond) || m_layout.passageAt(Edge::between(cell, next)))))
                continue;
            if (root < 0) {
                const int cost =
                    m_request.from ? RouteCosts::floorStep * stepsBetween(cell, *m_request.from) : 0;
                root = add({.cell = cell, .cost = cost, .stage = Node::Stage::Floor});
            }
            if (beyond)
                enqueue(add({next, root, m_nodes[root].cost, std::uint8_t(side), Node::Stage::Goal}));
            else
                stepIntoRock(root, side);
        }
    }

    int turnCost(const Node& node, int side) const
    {
        return node.parent >= 0 && node.heading != side ? m_costs.ofTurn() : 0;
    }

    void stepIntoRock(int parent, int side)
    {
        const Node& node = m_nodes[parent];
        const Cell next = node.cell + sideSteps[side];
        if (!m_layout.bounds().contains(next) || !m_ground(m_layout.subregions().at(next)))
            return;
        if (!m_window.contains(next))
            m_wasHemmedIn = true;
        else if (!settled(next))
            enqueue(add({next, parent, node.cost + m_costs.ofStep(node.cell, next) + turnCost(node, side),
                         std::uint8_t(side)}));
    }

    /// Offers a cell of rock as the corridor's last, for each door it could have, and as one to go on from.
    void price(int index)
    {
        const Node node = m_nodes[index];
        const Surroundings around(m_layout, node.cell);
        const bool isFirst = node.parent >= 0 && m_nodes[node.parent].stage == Node::Stage::Floor;
        const int entry = isFirst ? (node.heading + 2) % 4 : RouteCosts::noDoor;
        for (int side = 0; side < 4; ++side) {
            if (around.sides[side] && side != entry)
                offerDoor(index, around, entry, side);
        }
        if (const std::optional<int> cost = m_costs.ofCompany(around, entry, RouteCosts::noDoor)) {
            m_nodes[index].cost += *cost;
            m_nodes[index].stage = Node::Stage::Priced;
            enqueue(index);
        }
    }

    void offerDoor(int index, const Surroundings& around, int entry, int side)
    {
        const Cell next = around.cell + sideSteps[side];
        const bool arrives = isTarget(around.sides[side]);
        if (!arrives && !mayCross(around.sides[side], next))
            return;
        if (const std::optional<int> cost = m_costs.ofCompany(around, entry, side)) {
            const Node& node = m_nodes[index];
            const int total = node.cost + *cost + turnCost(node, side) + (arrives ? 0 : RouteCosts::crossing);
            enqueue(add(
                {next, index, total, std::uint8_t(side), arrives ? Node::Stage::Goal : Node::Stage::Floor}));
        }
    }

    bool mayCross(RoomHandle room, Cell cell) const
    {
        return m_request.crossesCorridors && m_window.contains(cell) && m_layout[room].isCorridor() &&
               !std::ranges::contains(m_request.sources, room);
    }

    void spreadFrom(int index)
    {
        const Node node = m_nodes[index];
        settled(node.cell) = 1;
        const RoomHandle crossed =
            node.stage == Node::Stage::Floor ? m_layout.roomAt(node.cell) : RoomHandle{};
        for (int side = 0; side < 4; ++side) {
            const Cell next = node.cell + sideSteps[side];
            const RoomHandle room = m_layout.roomAt(next);
            if (!room && (node.parent < 0 || m_nodes[node.parent].cell != next))
                stepIntoRock(index, side);
            else if (room && room == crossed && m_window.contains(next))
                enqueue(add({next, index, node.cost + m_costs.estimatePerStep(), std::uint8_t(side),
                             Node::Stage::Floor}));
        }
    }

    bool runsBesideItself(const Path& path) const
    {
        std::set<Cell> behind;
        for (std::size_t place = 2; place < path.size(); ++place) {
            if (!m_layout.roomAt(path[place - 2]))
                behind.insert(path[place - 2]);
            const auto isBehind = [&](Cell step) { return behind.contains(path[place] + step); };
            if (!m_layout.roomAt(path[place]) && (isBehind({}) || std::ranges::any_of(sideSteps, isBehind)))
                return true;
        }
        return false;
    }

    Path pathTo(int index) const
    {
        Path path;
        path.reserve(16);
        for (; index >= 0; index = m_nodes[index].parent)
            path.push_back(m_nodes[index].cell);
        std::ranges::reverse(path);
        return path;
    }

    const Layout& m_layout;
    const Ground& m_ground;
    std::vector<Node>& m_nodes;
    std::vector<std::uint64_t>& m_queue;
    std::vector<std::uint8_t>& m_settled;
    const RouteRequest& m_request;
    const RouteCosts& m_costs;
    Rect m_window;
    std::optional<Cell> m_aim; ///< Where it heads; without one it spreads evenly.
    bool m_wasHemmedIn = false;
};

std::optional<Cell> Router::nearestTarget(const RouteRequest& request, Rect window, Cell from) const
{
    std::optional<Cell> nearest;
    for (const RoomHandle room : m_layout.roomsIn(window)) {
        if (!request.isTarget(room))
            continue;
        const Cell cell = m_layout[room].cells.nearestTo(from);
        if (!nearest || stepsBetween(cell, from) < stepsBetween(*nearest, from))
            nearest = cell;
    }
    return nearest;
}

Path Router::find(const RouteRequest& request, CorridorStyle style)
{
    // Spreading evenly costs the square of the distance, so beyond this a search picks a target to head for.
    constexpr int furthestSpread = 32;
    Rect ends;
    if (request.from && request.to) {
        ends = Rect::spanning(*request.from, *request.to);
    } else {
        for (const RoomHandle room : request.sources)
            ends = ends | m_layout[room].cells.bounds();
    }
    const RouteCosts costs(m_layout, style, request.squeeze);
    for (int margin = std::min(8, request.detour);; margin = std::min(4 * margin, request.detour)) {
        const Rect window = ends.grown(margin) & m_layout.bounds();
        std::optional<Cell> aim = request.to;
        if (!aim && margin > furthestSpread) {
            aim = nearestTarget(request, window, ends.centre());
            if (!aim && margin == request.detour)
                return {};
            if (!aim)
                continue;
        }
        Search search(*this, request, costs, window, aim);
        Path path = search.run();
        if (!path.empty() || !search.wasHemmedIn() || margin == request.detour)
            return path;
    }
}

} // namespace undercroft
