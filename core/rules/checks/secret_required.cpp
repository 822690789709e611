#include "core/rules/checks/checks.h"

#include <set>

namespace undercroft {

Problems findRequiredSecret(const Survey& survey)
{
    if (!survey.needsSecret)
        return {};
    Problem problem{.code = ProblemCode::SecretRequired, .evidence = survey.solution};
    const Route route = traceWalk(survey.graph, survey.solution);
    std::set<Edge> secrets;
    for (const auto& [passage, step] : route.crossings) {
        if (survey.layout[passage].kind == PassageKind::Secret) {
            problem.cell = problem.cell.value_or(route.cells[step]);
            secrets.insert(survey.layout[passage].edge());
        }
    }
    problem.passages.assign_range(secrets);
    problem.message =
        filled(Text::tr("Every way to an exit takes a secret passage, such as the one at %1"), *problem.cell);
    return {problem};
}

} // namespace undercroft
