#include "core/rules/playtest.h"
#include "tests/support/puzzles.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class PlaytestTest : public QObject {
    Q_OBJECT

    using enum Playtest::Event;
    static constexpr Cell east{1, 0};
    static constexpr Cell west{-1, 0};

private slots:
    void needsFloorToBeginOn()
    {
        VERIFY_FAILS(Playtest::begin(Puzzle({1, 1}).layout), "no start");
        VERIFY_FAILS(Playtest::begin(Puzzle({1, 1}).layout, Cell{7, 7}), "7,7");
    }

    void crossesOnlyAtPassagesAndOnlyForward()
    {
        const Layout layout = Puzzle({2, 1}).drop({0, 0}, {1, 0}).layout;
        QCOMPARE(Playtest::begin(layout, Cell{2, 0})->step(east), Wall);
        Playtest play = *Playtest::begin(layout, Cell{2, 1});
        QCOMPARE(play.step(east), Moved);
        QCOMPARE(play.step(west), WrongWay);
        QCOMPARE(play.steps(), 1);
    }

    void countsSingleUseKeysAndLeavesLocksOpen()
    {
        Puzzle puzzle({3, 1}, 1);
        puzzle.join({0, 0}, {1, 0}, {"a", "a"})
            .join({1, 0}, {2, 0}, {"a"})
            .smallKey("a", {})
            .smallKey("a", {});
        Playtest play = *Playtest::begin(puzzle.layout, Cell{});
        QVERIFY(play.pickUp(ThingId("t0")) && !play.pickUp(ThingId("t0")));
        QCOMPARE(play.step(east), Locked);
        QCOMPARE(play.pickUpKeys().size(), 1U);
        QCOMPARE(play.step(east), Unlocked);
        QVERIFY(play.keys().empty());
        QCOMPARE(play.step(east), Locked);
        QCOMPARE(play.step(west), Moved);
    }

    void findsASecretByPushingOnIt()
    {
        Playtest play = *Playtest::begin(
            Puzzle({2, 1}, 1).secret({0, 0}, {1, 0}).put(kinds::exit, {1, 0}).layout, Cell{});
        QVERIFY(play.known().passages().empty() && !play.pathTo(east, true));
        QCOMPARE(play.step(east), FoundSecret);
        QVERIFY(!play.hasWon() && play.pathTo(east, true));
        QCOMPARE(play.step(east), Moved);
        QVERIFY(play.hasWon());
    }

    void aPathSpendsAKeyOnlyAtItsEnd()
    {
        Puzzle puzzle({4, 1}, 1);
        puzzle.join({0, 0}, {1, 0}).join({1, 0}, {2, 0}, {"a"}).join({2, 0}, {3, 0}).smallKey("a", {});
        Playtest play = *Playtest::begin(puzzle.layout, Cell{});
        play.pickUpKeys();
        QVERIFY(play.pathTo({2, 0}, true));
        QVERIFY(!play.pathTo({3, 0}, true));
        QVERIFY(!play.pathTo({2, 0}, false));
    }

    void aPathGoesThroughTheNearSideOfAWidePassage()
    {
        Layout layout = sketch({"aabb", "aabb", "aabb"});
        layout.add(Passage{.from = {1, 0}, .to = {2, 0}, .width = 3});
        QCOMPARE(Playtest::begin(layout, Cell{0, 2})->pathTo({3, 2}, true).value(),
                 (std::vector<Cell>{{1, 2}, {2, 2}, {3, 2}}));
    }
};

UNDERCROFT_SUITE(PlaytestTest)

} // namespace undercroft

#include "playtest_test.moc"
