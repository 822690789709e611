#include "core/rules/checks/checks.h"

namespace undercroft {

Problems findUnreachableExits(const Survey& survey)
{
    if (!survey.walks || !survey.walks->reach.isDecided())
        return {};
    Problems problems;
    for (const ThingHandle handle : survey.exits) {
        const Thing& exit = survey.layout[handle];
        if (survey.walks->reaches(exit.at))
            continue;
        problems.push_back({.code = ProblemCode::UnreachableExit,
                            .message = filled(Text::tr("No walk reaches the exit at %1"), exit.at),
                            .cell = exit.at,
                            .things = {exit.id},
                            .cutOff = survey.isCutOff(exit.at)});
    }
    return problems;
}

} // namespace undercroft
