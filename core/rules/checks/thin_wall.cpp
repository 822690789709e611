#include "core/model/floor.h"
#include "core/model/map_order.h"
#include "core/rules/checks/checks.h"

namespace undercroft {
namespace {

struct Touch {
    std::pair<int, int> rooms; ///< The earlier one first.
    Edge edge;

    auto operator<=>(const Touch&) const = default;
};

/// The first edge of the thin wall between each two rooms that have one.
std::vector<Touch> touchesIn(const RoomGraph& graph)
{
    std::vector<Touch> touches;
    for (const Edge edge : closedThinWalls(graph.layout(), CellSet(graph.layout().bounds())))
        touches.push_back({std::minmax({graph.nodeAt(edge.cell), graph.nodeAt(edge.otherCell())}), edge});
    sortByRank(touches, [](const Touch& touch) { return touch.rooms.first; });
    touches.erase(std::ranges::unique(touches, {}, &Touch::rooms).begin(), touches.end());
    return touches;
}

} // namespace

Problems findThinWalls(const Survey& survey)
{
    if (survey.layout.settings().thinWalls)
        return {};
    const QString pattern = Text::tr("Thin walls are off, yet %1 touches %2 at %3");
    Problems problems;
    for (const auto& [rooms, edge] : touchesIn(survey.graph)) {
        const Room& first = survey.graph.room(rooms.first);
        const Room& second = survey.graph.room(rooms.second);
        problems.push_back({.code = ProblemCode::ThinWall,
                            .message = filled(pattern, roomPhrase(first), roomPhrase(second), edge.cell),
                            .cell = edge.cell,
                            .rooms = {first.id, second.id}});
    }
    return problems;
}

} // namespace undercroft
