#include "core/rules/check.h"

#include "core/rules/checks/rules.h"

namespace undercroft {

int CheckReport::count(Severity severity) const
{
    return int(std::ranges::count(problems, severity, &Problem::severity));
}

int CheckReport::count(ProblemCode code) const
{
    return int(std::ranges::count(problems, code, &Problem::code));
}

QString CheckReport::verdict() const
{
    QStringList parts;
    if (count(ProblemCode::Undecided) > 0)
        parts << Text::tr("Undecided");
    else if (solvable)
        parts << (*solvable ? Text::tr("Solvable") : Text::tr("Not solvable"));
    if (const int errors = count(Severity::Error))
        parts << counted(errors, Text::tr("%1 error"), Text::tr("%1 errors"));
    if (const int warnings = count(Severity::Warning))
        parts << counted(warnings, Text::tr("%1 warning"), Text::tr("%1 warnings"));
    return parts.join(QStringLiteral(", "));
}

CheckReport checkLayout(const Layout& layout, const Progress& progress, std::int64_t stepLimit)
{
    Budget budget(stepLimit, progress);
    Survey survey(layout, budget);
    CheckReport report;
    for (const auto rule : ruleTable)
        std::ranges::move(rule(survey), std::back_inserter(report.problems));

    if (!budget.mayGoOn()) {
        const auto place =
            std::ranges::upper_bound(report.problems, ProblemCode::Undecided, {}, &Problem::code);
        report.problems.insert(
            place,
            {.code = ProblemCode::Undecided,
             .message = filled(Text::tr("The search stopped at its limit of %1 steps: single-use keys and "
                                        "one-way passages allow too many orders of play"),
                               stepLimit)});
    } else if (survey.walks && !survey.exits.empty()) {
        report.solvable = !survey.solution.empty();
    }
    report.figures = figuresOf(survey.graph, survey.route);
    report.solution = std::move(survey.solution);
    report.route = std::move(survey.route);
    return report;
}

} // namespace undercroft
