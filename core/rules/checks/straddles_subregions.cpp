#include "core/rules/checks/rules.h"

namespace undercroft {
namespace {

/// The first cell that a room has in any subregion.
std::optional<Cell> firstHeldCell(const SubregionList& subregions, const Room& room)
{
    for (const Run run : room.cells.runs()) {
        const auto row = subregions.row(run.y);
        const auto held = std::ranges::upper_bound(
            row, run.left, {}, [](const SubregionList::HeldRun& each) { return each.run.right; });
        if (held != row.end() && held->run.left < run.right)
            return Cell{std::max(run.left, held->run.left), run.y};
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
