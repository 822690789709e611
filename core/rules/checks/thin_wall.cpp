#include "core/rules/checks/rules.h"

namespace undercroft {
namespace {

/// For each room that this one has a thin wall with to its east or south, the first edge of it.
void collectThinWalls(const RoomGraph& graph, int node, std::map<std::pair<int, int>, Edge>& walls)
{
    const auto look = [&](Edge edge) {
        const int other = graph.nodeAt(edge.otherCell());
        if (other >= 0 && other != node && !graph.layout().passageAt(edge))
            walls.try_emplace(std::minmax(node, other), edge);
    };
    for (const Run run : graph.room(node).cells.runs()) {
        for (int x = run.left; x < run.right; ++x)
            look({{x, run.y}, Edge::Side::South});
        look({{run.right - 1, run.y}, Edge::Side::East});
    }
}

} // namespace

Problems findThinWalls(const Survey& survey)
{
    if (survey.layout.settings().thinWalls)
        return {};
    std::map<std::pair<int, int>, Edge> walls;
    for (int node = 0; node < survey.graph.size(); ++node)
        collectThinWalls(survey.graph, node, walls);

    Problems problems;
    for (const auto& [nodes, edge] : walls) {
        const Room& first = survey.graph.room(nodes.first);
        const Room& second = survey.graph.room(nodes.second);
        problems.push_back({.code = ProblemCode::ThinWall,
                            .message = filled(Text::tr("Thin walls are off, yet %1 touches %2 at %3"),
                                              roomPhrase(first), roomPhrase(second), edge.cell),
                            .cell = edge.cell,
                            .rooms = {first.id, second.id}});
    }
    return problems;
}

} // namespace undercroft
