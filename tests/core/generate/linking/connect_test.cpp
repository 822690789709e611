#include "core/generate/connect.h"
#include "core/generate/routing/doorways.h"
#include "core/rules/check.h"
#include "tests/core/generate/linking/fixtures.h"
#include "tests/core/generate/linking/promises.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

#include <map>
#include <set>

namespace undercroft {

class ConnectTest : public QObject {
    Q_OBJECT

    static Layout niche() { return sketch({"......", ".aaaa.", ".aaaa.", ".bbab.", ".bbbb.", "......"}); }

private slots:
    void candidatesAreAllPairsOfCellsSideBySide()
    {
        const Layout layout = niche();
        const std::vector<Doorstep> pairs =
            passageCandidates(layout, layout.roomAt({1, 1}), layout.roomAt({1, 4}));
        std::set<Cell> border;
        std::set<Cell> besideTheNiche;
        for (const Doorstep pair : pairs) {
            border.insert({pair.from, pair.to});
            if (pair.from == Cell{3, 3})
                besideTheNiche.insert(pair.to);
        }
        QCOMPARE(pairs.size(), 6U);
        QCOMPARE(border.size(), 8U);
        QCOMPARE(besideTheNiche, (std::set<Cell>{{2, 3}, {3, 4}, {4, 3}}));
    }

    void eachPairIsEquallyLikely()
    {
        std::map<Edge, int> chosen;
        for (std::uint32_t seed = 0; seed < 900; ++seed) {
            const Layout joined = resultOf(connectRooms(niche(), {.seed = Seed{seed}}));
            QCOMPARE(joined.passages().size(), 1);
            ++chosen[joined[joined.passagesIn(joined.bounds()).front()].edge()];
        }
        QCOMPARE(chosen.size(), 6U);
        for (const auto& [edge, count] : chosen)
            QVERIFY2(count > 110 && count < 190, qPrintable(toText(count)));
    }

    void twoSubregionsGetExactlyOneRoute_data()
    {
        QTest::addColumn<bool>("straddler");
        QTest::newRow("plain") << false;
        QTest::newRow("with a nested pair across the border") << true;
    }

    void twoSubregionsGetExactlyOneRoute()
    {
        QFETCH(const bool, straddler);
        for (Seed seed{}; seed != Seed{12}; seed = Seed{std::uint32_t(seed) + 1}) {
            Layout layout({56, 56});
            addSubregion(layout, "one", Rect::fromSides(0, 0, 27, 27));
            addSubregion(layout, "two", Rect::fromSides(29, 29, 55, 55));
            if (straddler) {
                layout = withRoom(layout, "outer", "round", {32, 28}, {.radius = 8});
                layout = withRoom(layout, "inner", "diamond", {32, 28}, {.cells = 25}, seed, true);
            }
            for (const auto& [id, corner] : {std::pair("one", Cell{0, 0}), {"two", {29, 31}}}) {
                layout = withRoom(layout, "", "cave", corner + Cell{20, 5}, {}, seed);
                layout = withRoom(layout, "", "round", corner + Cell{7, 15}, {}, seed);
                layout = withRoom(layout, "", "diamond", corner + Cell{20, 20}, {}, seed);
                const Layout joined = resultOf(connectRooms(layout, {SubregionId(id), seed}));
                QCOMPARE(promises::ofConnect(layout, joined, SubregionId(id)), QString());
                QCOMPARE(promises::groupCount(joined), promises::groupCount(layout) - 2);
                layout = joined;
            }
            const Layout whole = resultOf(connectRooms(layout, {.seed = seed}));
            QCOMPARE(promises::ofConnect(layout, whole, {}), QString());
            QCOMPARE(promises::spareLinks(whole), 0);
            QVERIFY(resultOf(connectRooms(whole, {.seed = Seed{99}})) == whole);
        }
    }

    void aCorridorIsCutAtEachBorder()
    {
        Layout layout = sketch({"..........", "a........b", ".........."});
        addSubregion(layout, "west", {0, 0, 4, 3});
        addSubregion(layout, "east", {6, 0, 4, 3});
        const Layout joined = resultOf(connectRooms(layout, {}));
        QCOMPARE(joined.rooms().size(), 5);
        QVERIFY(joined.passageAt({{3, 1}}) && joined.passageAt({{5, 1}}));
    }

    void groupsAreCountedThroughLocksOutsideTheSubregion()
    {
        Layout layout = sketch({"aabb", "cccc"});
        addSubregion(layout, "north", {0, 0, 4, 1});
        layout.add(Passage{.from = {0, 0}, .to = {0, 1}});
        layout.add(
            Passage{.from = {3, 1}, .to = {3, 0}, .kind = PassageKind::Locked, .keys = {KeyName("k")}});
        QVERIFY(resultOf(connectRooms(layout, {SubregionId("north")})) == layout);
    }

    void aSubregionInTwoPiecesIsJoinedOnlyByTheWholeMap()
    {
        Layout layout = sketch({"aa....bb", "aa....bb"});
        layout.putSubregion({.id = SubregionId("both"), .area = Area({Rect{0, 0, 3, 2}, Rect{5, 0, 3, 2}})});
        VERIFY_FAILS(connectRooms(layout, {SubregionId("both")}), "connect the whole map");
        QCOMPARE(promises::groupCount(resultOf(connectRooms(layout, {}))), 1);
        VERIFY_FAILS(connectRooms(layout, {SubregionId("nowhere")}), "nowhere");
    }

    void aLinkThatWouldAddASoftLockIsRefused()
    {
        Layout layout = sketch({"aabbcc"});
        layout.add(Passage{.from = {3, 0}, .to = {4, 0}, .oneWay = true});
        layout.add(Thing{.id = ThingId("in"), .kind = kinds::start, .at = {2, 0}});
        layout.add(Thing{.id = ThingId("out"), .kind = kinds::exit, .at = {0, 0}});
        VERIFY_FAILS(connectRooms(layout, {}), "spoil");
    }

    void oneRoomIsJoinedToItsNearestNeighbour()
    {
        const Layout joined = resultOf(connectRoom(sketch({"a..b......c"}), RoomId("b"), {}));
        QVERIFY(joined.roomAt({1, 0}) && !joined.roomAt({5, 0}));
        QCOMPARE(promises::groupCount(joined), 2);
    }
};

UNDERCROFT_SUITE(ConnectTest)

} // namespace undercroft

#include "connect_test.moc"
