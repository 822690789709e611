#include "core/edit/history.h"
#include "core/formats/layout_file.h"
#include "core/formats/presets.h"
#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "tests/core/properties/random_edits.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <ranges>

namespace undercroft {
namespace {

/// A starting level and the edits to make to it, each with its seed. A failure shrinks to the fewest edits.
struct Script {
    std::uint32_t level = 0;
    std::vector<std::pair<std::string, std::uint32_t>> edits;
};

Script anyScript()
{
    const auto names =
        randomEdits() | std::views::transform(&RandomEdit::name) | std::ranges::to<std::vector>();
    const auto seeds = rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
    const auto edit = rc::gen::pair(rc::gen::elementOf(names), seeds);
    return {*seeds, *rc::gen::resize(30, rc::gen::container<decltype(Script::edits)>(edit))};
}

Layout startingLevel(std::uint32_t number)
{
    Random random(Seed{number}, "level");
    const Preset& preset = random.pick(builtInPresets());
    const Layout layout =
        gatedLayout(layoutFromPreset({40, 32}, preset), random.below(4), Seed{number}).value();
    return generate(layout, {.seed = Seed{number}}).value_or(Outcome{layout}).layout;
}

Result<Outcome> applied(const Layout& layout, const std::string& name, std::uint32_t seed)
{
    Random random(Seed{seed}, name);
    return std::ranges::find(randomEdits(), name, &RandomEdit::name)->apply(layout, random);
}

/// Calls `visit(before, after, name, seed)` for each edit of a random script that is not refused.
template <typename Visit>
void playAnyScript(Visit visit)
{
    const Script script = anyScript();
    Layout layout = startingLevel(script.level);
    for (const auto& [name, seed] : script.edits) {
        if (const Result<Outcome> outcome = applied(layout, name, seed)) {
            visit(layout, outcome->layout, name, seed);
            layout = outcome->layout;
        }
    }
}

} // namespace

/// For a longer run, or another: RC_PARAMS="seed=2 max_success=5000".
class EditSequenceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=20");
    }

    void everyEditKeepsTheInvariantsAndSurvivesSaving()
    {
        QVERIFY(rc::check([] {
            playAnyScript([](const Layout&, const Layout& after, const std::string&, std::uint32_t) {
                const Result<QByteArray> saved = writeCheckedLayout(after);
                if (!saved)
                    RC_FAIL(qUtf8Printable(saved.error().message));
                const Result<Layout> loaded = readLayout(*saved);
                RC_ASSERT(loaded.has_value());
                RC_ASSERT(bool(*loaded == after));
                RC_ASSERT(writeLayout(*loaded) == *saved);
            });
        }));
    }

    void aReloadedLayoutIsEditedAlike()
    {
        QVERIFY(rc::check([] {
            playAnyScript(
                [](const Layout& before, const Layout& after, const std::string& name, std::uint32_t seed) {
                    const Result<Outcome> twin = applied(readLayout(writeLayout(before)).value(), name, seed);
                    RC_ASSERT(bool(twin && twin->layout == after));
                });
        }));
    }

    void undoAndRedoReturnEachEarlierValue()
    {
        QVERIFY(rc::check([] {
            std::optional<History> history;
            QByteArrayList values; // Bytes, since a kept Layout would share any damage to the history's.
            playAnyScript([&](const Layout& before, const Layout& after, const std::string&, std::uint32_t) {
                if (!history) {
                    history.emplace(before);
                    values << writeLayout(before);
                }
                const Diff changes = diff(before, after);
                RC_ASSERT(!changes.empty() || before == after);
                history->record({}, after, changes, {}, {});
                values << writeLayout(after);
            });
            for (int step = 1 - int(values.size()); step < values.size() && history; ++step) {
                history->goTo(std::abs(step));
                RC_ASSERT(writeLayout(history->current().layout) == values[std::abs(step)]);
            }
        }));
    }
};

UNDERCROFT_SUITE(EditSequenceTest)

} // namespace undercroft

#include "edit_sequence_test.moc"
