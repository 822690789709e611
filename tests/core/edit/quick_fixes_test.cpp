#include "core/base/text.h"
#include "core/edit/quick_fixes.h"
#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "core/model/invariants.h"
#include "core/rules/check.h"
#include "core/rules/step.h"
#include "tests/support/puzzles.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {
namespace {

Result<Edited> withFirstProblemFixed(const Layout& layout)
{
    return applyQuickFix(layout, checkLayout(layout).problems.front(), Seed{1});
}

} // namespace

class QuickFixesTest : public QObject {
    Q_OBJECT

private slots:
    void oneFixMendsEachKnownCase_data()
    {
        QTest::addColumn<QString>("fix");
        QTest::newRow("key-behind-own-door") << "Move the key";
        QTest::newRow("wrong-key") << "Add the key";
        QTest::newRow("wasted-small-key") << "Add a key";
        QTest::newRow("drop-before-key") << "Make it two-way";
        QTest::newRow("way-round-the-lock") << "Wall up the bypass";
        QTest::newRow("only-by-secret") << "Make it a door";
    }

    void oneFixMendsEachKnownCase()
    {
        QFETCH(QString, fix);
        const Layout layout = loadCase(QTest::currentDataTag());
        QCOMPARE(quickFixName(checkLayout(layout).problems.front()), fix);
        const Result<Edited> fixed = withFirstProblemFixed(layout);
        VERIFY_OK(fixed);
        QCOMPARE(checkLayout(fixed->layout).verdict(), "Solvable");
    }

    void bareRoomsBecomeALevel()
    {
        Layout layout = sketch({"aaa......bbb..ccc", "aaa......bbb..ccc", "aaa......bbb..ccc"});
        for (int fixes = 0; fixes < 4 && !checkLayout(layout).problems.empty(); ++fixes) {
            const Result<Edited> fixed = withFirstProblemFixed(layout);
            VERIFY_OK(fixed);
            layout = fixed->layout;
        }
        QCOMPARE(checkLayout(layout).verdict(), "Solvable");
    }

    void refusesAProblemThatAnEditHasOvertaken()
    {
        const Problem stale = checkLayout(loadCase("key-behind-own-door")).problems.front();
        VERIFY_FAILS(applyQuickFix(Layout({4, 4}), stale, Seed{1}), "has changed");
    }

    void wallsUpEveryWayPastAGate()
    {
        Puzzle puzzle({4, 2});
        puzzle.layout = keyChain(1, 4, false);
        const Layout sound = puzzle.layout;
        const Result<Edited> fixed =
            withFirstProblemFixed(puzzle.join({1, 0}, {1, 1}).secret({3, 0}, {3, 1}).layout);
        VERIFY_OK(fixed);
        QVERIFY(fixed->layout == sound);
    }

    void buildsAGateThatHasNoLock()
    {
        Puzzle puzzle({2, 2});
        puzzle.subregion("a", {0, 0, 1, 2}).subregion("b", {1, 0, 1, 2}).gate("a", "b", "brass");
        puzzle.join({0, 0}, {0, 1}).join({1, 0}, {1, 1}).join({0, 0}, {1, 0});
        const Result<Edited> fixed =
            withFirstProblemFixed(puzzle.put(kinds::start, {0, 0}).put(kinds::exit, {1, 1}).layout);
        VERIFY_OK(fixed);
        const CheckReport report = checkLayout(fixed->layout);
        QCOMPARE(report.verdict(), "Solvable");
        QCOMPARE(report.figures.locks, 1);
    }

    void gatesDeclaredOnAFinishedMapCanBeBuilt()
    {
        for (std::uint32_t seed = 0; seed < 8; ++seed) {
            Layout layout = gatedLayout(Layout({64, 56}), 4, Seed{seed}).value();
            const std::vector<Gate> gates = layout.gates();
            layout.setGates({});
            layout = generate(layout, {.seed = Seed{seed}})->layout;
            layout.setGates(gates);
            const auto holdsNoGate = [&](const Subregion& each) {
                return !std::ranges::contains(gates, each.id, &Gate::to);
            };
            const Subregion& first = *std::ranges::find_if(layout.subregions(), holdsNoGate);
            layout.change(startOf(layout), [&](Thing& start) {
                start.at = layout[layout.roomsIn(first.area.cells()).front()].cells.first();
            });
            for (int fixes = 0; fixes < 3 && checkLayout(layout).hasErrors(); ++fixes) {
                const Result<Edited> fixed = withFirstProblemFixed(layout);
                VERIFY_OK(fixed);
                layout = fixed->layout;
            }
            QVERIFY(!checkLayout(layout).hasErrors());
            QCOMPARE(checkLayout(layout).figures.locks, 3);
        }
    }

    void anyFixRefusesOrChangesSomethingAndKeepsTheInvariants()
    {
        int applied = 0;
        for (std::uint32_t seed = 0; seed < 150; ++seed) {
            const Layout layout = randomPuzzle(Seed{seed});
            for (const Problem& problem : checkLayout(layout).problems) {
                const Result<Edited> fixed = applyQuickFix(layout, problem, Seed{seed});
                if (!fixed)
                    continue;
                ++applied;
                VERIFY_OK(checkInvariants(fixed->layout));
                QVERIFY2(fixed->layout != layout, qPrintable(filled("seed %1: %2", seed, problem.message)));
                QVERIFY2(!std::ranges::contains(checkLayout(fixed->layout).problems, problem) ||
                             problem.code == ProblemCode::SoftLock ||
                             problem.code == ProblemCode::KeyBehindLock,
                         qPrintable(filled("seed %1: %2", seed, problem.message)));
            }
        }
        QVERIFY(applied > 150);
    }

    void thickensAThinWallOnTheSideThatCanSpareIt()
    {
        Layout layout = sketch({"aaabb", "aaabb", "aaabb"});
        layout.editSettings().thinWalls = false;
        layout.add(Passage{.from = {2, 1}, .to = {3, 1}});
        QCOMPARE(pictureOf(withFirstProblemFixed(layout)->layout), (QStringList{"aa.bb", "aaabb", "aa.bb"}));

        layout.add(Thing{.id = ThingId("t"), .kind = kinds::trap, .at = {2, 0}});
        QCOMPARE(pictureOf(withFirstProblemFixed(layout)->layout), (QStringList{"aaa.b", "aaabb", "aa.bb"}));
        layout.change(layout.roomAt({4, 0}), [](Room& room) { room.pinned = true; });
        VERIFY_FAILS(withFirstProblemFixed(layout), "Neither room");
    }
};

UNDERCROFT_SUITE(QuickFixesTest)

} // namespace undercroft

#include "quick_fixes_test.moc"
