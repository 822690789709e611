#include "core/rules/checks/rules.h"

#include <set>

namespace undercroft {

Problems findRequiredSecret(const Survey& survey)
{
    if (!survey.needsSecret)
        return {};
    Problem problem{.code = ProblemCode::SecretRequired, .evidence = survey.solution};
    const std::vector<Cell>& cells = survey.route.cells;
    std::set<Edge> secrets;
    for (std::size_t index = 1; index < cells.size(); ++index) {
        const PassageHandle handle = stepBetween(survey.layout, cells[index - 1], cells[index]).passage;
        if (!handle || survey.layout[handle].kind != PassageKind::Secret)
            continue;
        problem.cell = problem.cell.value_or(cells[index - 1]);
        secrets.insert(survey.layout[handle].edge());
    }
    problem.passages.assign(secrets.begin(), secrets.end());
    problem.message =
        filled(Text::tr("Every way to an exit takes a secret passage, such as the one at %1"), *problem.cell);
    return {problem};
}

} // namespace undercroft
