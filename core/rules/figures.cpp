#include "core/rules/figures.h"

namespace undercroft {
namespace {

int backtrackingOf(const RoomGraph& graph, const Route& route)
{
    std::vector<bool> left(graph.size());
    int steps = 0;
    int entered = 0;
    const auto leaveAfter = [&](int last) {
        const int node = graph.nodeAt(route.cells[last]);
        steps += left[node] ? last + 1 - entered : 0;
        left[node] = true;
        entered = last + 1;
    };
    for (const Route::Crossing& crossing : route.crossings)
        leaveAfter(crossing.step);
    if (!route.cells.empty())
        leaveAfter(int(route.cells.size()) - 1);
    return steps;
}

} // namespace

Figures figuresOf(const RoomGraph& graph, const Route& solution)
{
    Figures figures{.floorCells = graph.layout().floorCellCount()};
    for (const auto& [handle, room] : graph.layout().rooms())
        ++(room.isCorridor() ? figures.corridors : figures.rooms);
    int neighbours = 0;
    for (int node = 0; node < graph.size(); ++node) {
        const int count = graph.neighbourCount(node);
        neighbours += count;
        figures.deadEnds += count == 1 ? 1 : 0;
    }
    figures.passages = int(graph.links().size());
    figures.locks = int(std::ranges::count(graph.links(), PassageKind::Locked, &RoomGraph::Link::kind));
    figures.secrets = int(std::ranges::count(graph.links(), PassageKind::Secret, &RoomGraph::Link::kind));
    figures.loops = neighbours / 2 - graph.size() + graph.groups().groupCount();
    figures.routeLength = std::max(0, int(solution.cells.size()) - 1);
    figures.backtracking = backtrackingOf(graph, solution);
    return figures;
}

} // namespace undercroft
