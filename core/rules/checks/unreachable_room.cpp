#include "core/rules/checks/checks.h"

namespace undercroft {
namespace {

std::vector<bool> inLargestGroup(const RoomGraph& graph)
{
    DisjointSets groups = graph.groups();
    std::vector<int> sizes(graph.size());
    for (int node = 0; node < graph.size(); ++node)
        ++sizes[groups.find(node)];
    const auto largest = std::ranges::max_element(sizes) - sizes.begin();
    std::vector<bool> inside(graph.size());
    for (int node = 0; node < graph.size(); ++node)
        inside[node] = groups.find(node) == largest;
    return inside;
}

std::vector<bool> enteredByAWalk(const Survey::Walks& walks)
{
    std::vector<bool> entered;
    entered.reserve(walks.zones.zoneOf.size());
    for (const int zone : walks.zones.zoneOf)
        entered.push_back(walks.reach.reaches(zone));
    return entered;
}

} // namespace

Problems findUnreachableRooms(const Survey& survey)
{
    if (survey.walks && !survey.walks->reach.isDecided())
        return {};
    const std::vector<bool> reached =
        survey.walks ? enteredByAWalk(*survey.walks) : inLargestGroup(survey.graph);
    const QString pattern = survey.walks ? Text::tr("No walk from the start enters %1")
                                         : Text::tr("No passage joins %1 to the rest of the map");
    Problems problems;
    for (int node = 0; node < survey.graph.size(); ++node) {
        if (reached[node])
            continue;
        const Room& room = survey.graph.room(node);
        const Cell cell = room.cells.middle();
        problems.push_back({.code = ProblemCode::UnreachableRoom,
                            .message = filled(pattern, roomPhrase(room)),
                            .cell = cell,
                            .rooms = {room.id},
                            .cutOff = !survey.walks || survey.isCutOff(cell)});
    }
    return problems;
}

} // namespace undercroft
