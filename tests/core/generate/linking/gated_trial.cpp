#include "tests/core/generate/linking/gated_trial.h"

#include "core/base/text.h"
#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "core/rules/check.h"
#include "core/rules/gate_locks.h"
#include "tests/core/generate/linking/random_blanks.h"

namespace undercroft {
namespace {

QString flawOf(const Result<Outcome>& outcome)
{
    if (!outcome)
        return outcome.error().message;
    const Layout& layout = outcome->layout;
    const CheckReport report = checkLayout(layout);
    if (!report.problems.empty())
        return report.problems.front().message;
    const GateLocks locks(layout);
    const auto hasOneLock = [&](const Gate& gate) { return locks.of(gate).size() == 1; };
    if (report.figures.locks != std::ssize(layout.gates()) ||
        !std::ranges::all_of(layout.gates(), hasOneLock))
        return "a gate is not exactly one lock";
    int keys = 0;
    for (const auto& [handle, thing] : layout.things())
        keys += thing.kind == kinds::key ? 1 : 0;
    return report.solvable == true && keys == report.figures.locks ? QString()
                                                                   : "its keys do not match its locks";
}

} // namespace

QString runGatedTrial(Seed seed)
{
    Random random(seed, "gated trial");
    const int width = random.between(40, 72);
    const int height = random.between(40, 64);
    Layout layout = randomBlank({width, height}, random);
    layout = *gatedLayout(layout, random.between(2, 7), seed);
    std::vector<Gate> gates = layout.gates();
    const int keying = random.below(4);
    for (Gate& gate : gates) {
        gate.singleUse = keying >= 2;
        gate.key = keying == 3 ? KeyName("small") : gate.key;
    }
    layout.setGates(gates);

    const Result<Outcome> whole = generate(layout, {.seed = seed});
    if (QString flaw = flawOf(whole); !flaw.isEmpty())
        return flaw;
    const SubregionId again = random.pick(layout.subregions().all()).id;
    const QString flaw = flawOf(generate(whole->layout, {again, random.seed()}));
    return flaw.isEmpty() ? flaw : filled("after regenerating %1: %2", again, flaw);
}

} // namespace undercroft
