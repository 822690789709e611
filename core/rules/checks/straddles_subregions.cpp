#include "core/rules/checks/checks.h"

namespace undercroft {
namespace {

/// The first cell that a room has in any subregion.
std::optional<Cell> firstHeldCell(const SubregionList& subregions, const Room& room)
{
    for (const Run run : room.cells.runs()) {
        if (const auto held = subregions.runsMeeting(run); !held.empty())
            return Cell{std::max(run.left, held.front().run.left), run.y};
    }
    return {};
}

} // namespace

Problems findStraddlingRooms(const Survey& survey)
{
    const SubregionList& subregions = survey.layout.subregions();
    Problems problems;
    for (int node = 0; !subregions.empty() && node < survey.graph.size(); ++node) {
        const Room& room = survey.graph.room(node);
        const std::optional<Cell> cell =
            survey.subregionOf[node] ? std::nullopt : firstHeldCell(subregions, room);
        if (!cell)
            continue;
        const Subregion& subregion = *subregions.at(*cell);
        problems.push_back({.code = ProblemCode::StraddlesSubregions,
                            .message = filled(Text::tr("The border of %1 runs through %2"), subregion.title(),
                                              roomPhrase(room)),
                            .cell = cell,
                            .rooms = {room.id},
                            .subregions = {subregion.id}});
    }
    return problems;
}

} // namespace undercroft
