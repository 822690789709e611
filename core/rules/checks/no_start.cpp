#include "core/rules/checks/checks.h"

namespace undercroft {

Problems findMissingStart(const Survey& survey)
{
    if (survey.walks)
        return {};
    return {{.code = ProblemCode::NoStart, .message = Text::tr("The level has no start")}};
}

} // namespace undercroft
