#include "core/formats/check_json.h"
#include "core/rules/check.h"
#include "core/rules/key_links.h"
#include "core/rules/progression.h"
#include "tests/support/puzzles.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {
namespace {

QString codesOf(const CheckReport& report)
{
    std::set<std::string> codes;
    for (const Problem& problem : report.problems)
        codes.emplace(nameOf(problem.code));
    QStringList list;
    for (const std::string& code : codes)
        list << QString::fromStdString(code);
    return list.join(' ');
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheKnownVerdicts_data()
    {
        QTest::addColumn<bool>("solvable");
        QTest::addColumn<QString>("codes");
        QTest::newRow("key-behind-own-door") << false << "key-behind-lock unreachable-exit unreachable-room";
        QTest::newRow("wrong-key") << false << "missing-key unreachable-exit unreachable-room";
        QTest::newRow("wasted-small-key") << true << "soft-lock";
        QTest::newRow("three-small-keys-and-a-boss") << true << "";
        QTest::newRow("drop-before-key") << true << "soft-lock";
        QTest::newRow("way-round-the-lock") << true << "lock-bypassed";
        QTest::newRow("only-by-secret") << true << "secret-required";
    }

    void givesTheKnownVerdicts()
    {
        QFETCH(bool, solvable);
        QFETCH(QString, codes);
        const CheckReport report = checkLayout(loadCase(QTest::currentDataTag()));
        QCOMPARE(report.solvable, std::optional(solvable));
        QCOMPARE(codesOf(report), codes);
    }

    void withoutAStartTheLargestGroupCounts()
    {
        const CheckReport report = checkLayout(Puzzle({3, 1}).join({1, 0}, {2, 0}).layout);
        QCOMPARE(codesOf(report), "no-exit no-start unreachable-room");
        QCOMPARE(report.problems.front().rooms, std::vector{RoomId("0,0")});
        QVERIFY(!report.solvable);
        QCOMPARE(report.verdict(), "1 error, 2 warnings");
        QCOMPARE(codesOf(checkLayout(Layout({8, 8}))), "no-exit no-start");
    }

    void theFirstStartByIdCounts()
    {
        Layout layout =
            Puzzle({2, 1}).drop({0, 0}, {1, 0}).put(kinds::exit, {0, 0}).put(kinds::start, {0, 0}).layout;
        QCOMPARE(checkLayout(layout).solvable, std::optional(true));
        layout.add(Thing{.id = ThingId("a"), .kind = kinds::start, .at = {4, 1}});
        QCOMPARE(checkLayout(layout).solvable, std::optional(false));
    }

    void aWidePassageLeavesNoThinWall()
    {
        Layout layout = sketch({"ab.", "ab.", ".cc"});
        layout.editSettings().thinWalls = false;
        QCOMPARE(checkLayout(layout).count(ProblemCode::ThinWall), 2);
        layout.add(Passage{.from = {0, 0}, .to = {1, 0}, .width = 2});
        const CheckReport report = checkLayout(layout);
        QCOMPARE(report.count(ProblemCode::ThinWall), 1);
        QCOMPARE(std::ranges::find(report.problems, ProblemCode::ThinWall, &Problem::code)->cell,
                 (Cell{1, 1}));
    }

    void namesRoomsThatStraddleABorder()
    {
        Layout layout = sketch({"aabbcc"});
        layout.putSubregion({.id = SubregionId("west"), .area = Area(Rect{0, 0, 3, 1})});
        const CheckReport report = checkLayout(layout);
        QCOMPARE(report.count(ProblemCode::StraddlesSubregions), 1);
        QCOMPARE(report.problems.back().rooms, std::vector{RoomId("b")});
    }

    void aLevelWithoutChoicesTakesNoSteps()
    {
        for (const bool singleUse : {false, true}) {
            const CheckReport report = checkLayout(keyChain(200, 4, singleUse), {}, 0);
            QCOMPARE(report.verdict(), "Solvable");
            QCOMPARE(report.solution.stops.size(), 402U);
        }
    }

    void aDropInALongChainIsDecided()
    {
        Puzzle puzzle({4, 61});
        puzzle.layout = keyChain(60, 4, false);
        puzzle.drop({2, 40}, {2, 39});
        QCOMPARE(checkLayout(puzzle.layout).verdict(), "Solvable");
        puzzle.drop({1, 50}, {1, 51});
        QCOMPARE(codesOf(checkLayout(puzzle.layout)), "gate-bypassed lock-bypassed");
    }

    void aMasterKeyDoesNotMultiplyTheChoices()
    {
        Puzzle puzzle({42, 2});
        for (int room = 0; room < 40; ++room)
            puzzle.join({room, 0}, {room, 1}, {"master"}).join({room, 0}, {room + 1, 0});
        puzzle.drop({40, 0}, {40, 1}).join({40, 1}, {41, 1}).join({41, 1}, {41, 0});
        puzzle.put(kinds::start, {}).key("master", {}).put(kinds::exit, {41, 0});
        QCOMPARE(checkLayout(puzzle.layout, {}, 100'000).verdict(), "Solvable");
    }

    void eightSmallKeysAndABossKeyNeedFewSteps()
    {
        for (std::uint32_t seed = 0; seed < 20; ++seed)
            QVERIFY(checkLayout(smallKeyDungeon(Seed{seed}), {}, defaultStepLimit / 10).solvable.has_value());
    }

    void givesUpAtItsLimitAndWhenCancelled()
    {
        const Layout layout = loadCase("wasted-small-key");
        for (const CheckReport& report :
             {checkLayout(layout, {}, 10), checkLayout(layout, Progress([](double) { return false; }))}) {
            QCOMPARE(report.count(ProblemCode::Undecided), 1);
            QCOMPARE(report.count(ProblemCode::UnreachableRoom), 0);
            QVERIFY(report.hasErrors() && !report.solvable);
        }
    }

    void theSolutionLeavesOutWhatItDoesNotNeed()
    {
        Puzzle puzzle({3, 2});
        puzzle.put(kinds::start, {0, 0}).join({0, 0}, {0, 1}).key("brass", {0, 1}).key("iron", {0, 0});
        puzzle.join({0, 0}, {1, 0}, {"brass"}).join({1, 0}, {1, 1}, {"iron"}).join({1, 1}, {2, 1});
        puzzle.join({1, 0}, {2, 0}).put(kinds::exit, {2, 0});
        const CheckReport report = checkLayout(puzzle.layout);
        QCOMPARE(describeWalk(puzzle.layout, report.solution), "start → brass key → brass lock → exit");
        QCOMPARE(report.figures, (Figures{.rooms = 6,
                                          .floorCells = 54,
                                          .passages = 5,
                                          .locks = 2,
                                          .deadEnds = 3,
                                          .routeLength = 14,
                                          .backtracking = 3}));
        QCOMPARE(checkLayout(loadCase("way-round-the-lock")).figures.loops, 1);
    }

    void tellsHowALevelOpensUp()
    {
        Puzzle puzzle({4, 1});
        puzzle.put(kinds::start, {0, 0}).key("tin", {0, 0}).key("brass", {1, 0});
        puzzle.join({0, 0}, {1, 0}, {"tin"}).join({1, 0}, {2, 0}, {"brass"}).join({2, 0}, {3, 0}, {"lost"});
        const std::vector<KeyArea> areas = keyAreas(puzzle.layout);
        QCOMPARE(areas.size(), 3U);
        QCOMPARE(areas.back().keys, (std::vector{KeyName("tin"), KeyName("brass")}));
        const Distances distances = distancesFromStart(puzzle.layout);
        QCOMPARE((distances.steps[Cell{3, 0}]), 5);
        QCOMPARE((distances.steps[Cell{9, 1}]), Distances::unreached);
        QCOMPARE(distances.farthest, 10);
        QCOMPARE(keyLinks(puzzle.layout).size(), 2U);
    }

    void printsOneLineOfJson()
    {
        const Layout layout = loadCase("key-behind-own-door");
        const QByteArray line = checkJsonLine("a\nb", layout, checkLayout(layout));
        QVERIFY(!line.contains('\n'));
        QVERIFY2(line.startsWith("{\"file\":\"a\\nb\",\"solvable\":false,\"problems\":[{\"code\":\"key-"
                                 "behind-lock\",\"severity\":\"error\""),
                 line);
        QVERIFY2(line.contains("\"cell\":[2,1],\"ids\":[\"t1\"]"), line);
    }

    void aLockIsLinkedToTheNearestOfManyKeys()
    {
        Puzzle puzzle({2, 40}, 1);
        puzzle.join({0, 20}, {1, 20}, {"small"});
        for (int row = 0; row < 40; row += 2)
            puzzle.smallKey("small", {0, row});
        std::vector<int> rows;
        for (const KeyLink& link : keyLinks(puzzle.layout))
            rows.push_back(link.from.y);
        QCOMPARE(rows, (std::vector{20, 18, 22, 16, 24, 14, 26, 12}));
    }
};

UNDERCROFT_SUITE(CheckTest)

} // namespace undercroft

#include "check_test.moc"
