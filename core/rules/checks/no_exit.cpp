#include "core/rules/checks/checks.h"

namespace undercroft {

Problems findMissingExit(const Survey& survey)
{
    if (!survey.exits.empty())
        return {};
    return {{.code = ProblemCode::NoExit, .message = Text::tr("The level has no exit")}};
}

} // namespace undercroft
