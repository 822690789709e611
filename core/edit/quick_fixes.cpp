#include "core/edit/quick_fixes.h"

#include "core/edit/fixes/fixes.h"

namespace undercroft {
namespace {

struct QuickFix {
    QString name;
    Result<Edited> (*apply)(const FixRequest&) = nullptr;
};

QuickFix quickFixFor(const Problem& problem)
{
    switch (problem.code) {
    case ProblemCode::UnreachableRoom:
    case ProblemCode::UnreachableExit:
        return problem.cutOff ? QuickFix{Text::tr("Connect the room"), connectCutOffRoom} : QuickFix{};
    case ProblemCode::MissingKey:
    case ProblemCode::KeyBehindLock:
        return {problem.things.empty() ? Text::tr("Add the key") : Text::tr("Move the key"),
                bringKeysBeforeLock};
    case ProblemCode::SoftLock:
        return problem.keys.empty() ? QuickFix{Text::tr("Make it two-way"), makeTwoWay}
                                    : QuickFix{Text::tr("Add a key"), addSpareKey};
    case ProblemCode::GateBypassed:
        return {Text::tr("Wall up the bypass"), wallUpGateBypass};
    case ProblemCode::LockBypassed:
        return {Text::tr("Wall up the bypass"), wallUpLockBypass};
    case ProblemCode::SecretRequired:
        return {Text::tr("Make it a door"), revealSecrets};
    case ProblemCode::NoStart:
        return {Text::tr("Add a start"), addStart};
    case ProblemCode::NoExit:
        return {Text::tr("Add an exit"), addExit};
    case ProblemCode::ThinWall:
        return {Text::tr("Thicken the wall"), thickenWall};
    default:
        return {};
    }
}

} // namespace

QString quickFixName(const Problem& problem)
{
    return quickFixFor(problem).name;
}

Result<Edited> applyQuickFix(const Layout& layout, const Problem& problem, Seed seed,
                             const Progress& progress)
{
    const QuickFix fix = quickFixFor(problem);
    if (!fix.apply)
        return refusal(Text::tr("This problem has no quick fix"), problem.cell);
    // The problem may come from a report that an edit has overtaken, and name records that are gone.
    const Findings findings = findingsOf(layout, progress);
    if (!progress.advanceTo(0))
        return cancellation();
    if (!std::ranges::contains(findings.problems, problem))
        return refusal(Text::tr("The layout has changed since that problem was found"));
    Result<Edited> fixed = fix.apply({layout, findings, problem, seed, progress});
    return progress.advanceTo(1) ? std::move(fixed) : cancellation();
}

} // namespace undercroft
