#include "core/rules/check.h"

#include "core/rules/checks/checks.h"

namespace undercroft {
namespace {

#define UNDERCROFT_FINDER(code, name, severity, find) find,
constexpr std::array finders{UNDERCROFT_CHECKS(UNDERCROFT_FINDER)};
#undef UNDERCROFT_FINDER

Findings runChecks(const Survey& survey)
{
    Findings findings;
    std::vector<Problem>& problems = findings.problems;
    const auto isError = [](const Problem& problem) { return problem.severity() == Severity::Error; };
    for (const auto find : finders) {
        Problems found = find(survey);
        const bool areErrors = !found.empty() && isError(found.front());
        problems.insert(areErrors ? std::ranges::partition_point(problems, isError) : problems.end(),
                        std::move_iterator(found.begin()), std::move_iterator(found.end()));
    }
    if (!survey.budget.exhausted() && survey.walks && !survey.exits.empty())
        findings.solvable = !survey.solution.empty();
    return findings;
}

} // namespace

int Findings::count(Severity severity) const
{
    return int(std::ranges::count(problems, severity, &Problem::severity));
}

int Findings::count(ProblemCode code) const
{
    return int(std::ranges::count(problems, code, &Problem::code));
}

QString Findings::verdict() const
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
    const Survey survey(layout, budget);
    CheckReport report{runChecks(survey), survey.solution, traceWalk(survey.graph, survey.solution)};
    report.figures = figuresOf(survey.graph, report.route);
    return report;
}

Findings findingsOf(const Layout& layout, const Progress& progress)
{
    Budget budget(defaultStepLimit, progress);
    return runChecks(Survey(layout, budget));
}

} // namespace undercroft
