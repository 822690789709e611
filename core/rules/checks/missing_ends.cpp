#include "core/rules/checks/rules.h"

namespace undercroft {

Problems findMissingEnds(const Survey& survey)
{
    Problems problems;
    if (!survey.walks)
        problems.push_back({.code = ProblemCode::NoStart, .message = Text::tr("The level has no start")});
    if (survey.exits.empty())
        problems.push_back({.code = ProblemCode::NoExit, .message = Text::tr("The level has no exit")});
    return problems;
}

} // namespace undercroft
