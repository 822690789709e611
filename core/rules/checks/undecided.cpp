#include "core/rules/checks/checks.h"

namespace undercroft {

Problems findUndecided(const Survey& survey)
{
    if (survey.budget.mayGoOn())
        return {};
    return {{.code = ProblemCode::Undecided,
             .message = filled(Text::tr("The search stopped at its limit of %1 steps: single-use keys and "
                                        "one-way passages allow too many orders of play"),
                               survey.budget.limit())}};
}

} // namespace undercroft
