#include "core/generate/connect.h"
#include "core/generate/links.h"
#include "core/generate/loops.h"
#include "core/rules/check.h"
#include "tests/core/generate/linking/fixtures.h"
#include "tests/core/generate/linking/promises.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class LoopsTest : public QObject {
    Q_OBJECT

    /// Four rooms in a square, joined a, b, d, c by all but the wall between a and c.
    static Layout square(Passage middle = {.from = {3, 1}, .to = {3, 2}})
    {
        Layout layout = sketch({"aabb", "aabb", "ccdd", "ccdd"});
        layout.add(Passage{.from = {1, 0}, .to = {2, 0}});
        layout.add(std::move(middle));
        layout.add(Passage{.from = {2, 3}, .to = {1, 3}});
        return layout;
    }

private slots:
    void shareOneAtReachZeroOpensEveryTouchingPair()
    {
        const Layout apart = sketch({"aabb.e", "aabb.e", "ccdd.e", "ccdd.e"});
        const Layout opened = resultOf(addLoops(apart, {.share = 1, .reach = 0}));
        QCOMPARE(opened.passages().size(), 4);
        QCOMPARE(opened.rooms().size(), 5);
        QVERIFY(resultOf(addLoops(opened, {.share = 1, .reach = 0})) == opened);
        QVERIFY(resultOf(addLoops(apart, {.share = 0})) == apart);
    }

    void noBarrierIsGotAround()
    {
        const Passage open{.from = {3, 1}, .to = {3, 2}};
        QCOMPARE(resultOf(addLoops(square(open), {.share = 1})).passages().size(), 4);
        Passage lock = open;
        lock.kind = PassageKind::Locked;
        lock.keys = {KeyName("k")};
        Passage secret = open;
        secret.kind = PassageKind::Secret;
        Passage drop = open;
        drop.oneWay = true;
        for (const Passage& barrier : {lock, secret, drop}) {
            const Layout layout = square(barrier);
            QVERIFY(resultOf(addLoops(layout, {.share = 1})) == layout);
            VERIFY_FAILS(buildLink(layout, {RoomId("a"), RoomId("c"), {0, 1}, {0, 2}}, {}), "get around");
        }
    }

    void loopsStayWithinOneSubregion()
    {
        Layout layout = square();
        addSubregion(layout, "north", {0, 0, 4, 2});
        addSubregion(layout, "south", {0, 2, 4, 2});
        QVERIFY(resultOf(addLoops(layout, {.share = 1})) == layout);
    }

    void aLargerShareGivesMoreLoops()
    {
        const Layout layout = dungeon("mixed", {96, 96}, {});
        const auto loopsAt = [&](double share) {
            return promises::spareLinks(resultOf(addLoops(layout, {.share = share, .reach = 8}))) -
                   promises::spareLinks(layout);
        };
        QVERIFY(loopsAt(0.3) > 0);
        QVERIFY(loopsAt(1) > 2 * loopsAt(0.3));
        VERIFY_FAILS(addLoops(layout, {.share = 1.5}), "1.5");
    }

    void primaryLinksSpanTheNeighboursAndTheRestAreSecondary()
    {
        const Layout layout = square();
        const std::vector<Link> links = linksIn(layout, layout.bounds());
        QCOMPARE(links.size(), 4U);
        QVERIFY(std::ranges::all_of(links, [](const Link& link) { return link.primary == link.built; }));
        const Link secondary = *std::ranges::find(links, false, &Link::primary);
        QCOMPARE((std::set{secondary.first, secondary.second}), (std::set{RoomId("a"), RoomId("c")}));

        const Layout built = resultOf(buildLink(layout, secondary, {}));
        QCOMPARE(promises::spareLinks(built), 1);
        VERIFY_FAILS(buildLink(built, secondary, {}), "linked already");
    }

    void roomsAreNeighboursWithinFiveCells()
    {
        const Layout layout = sketch({"a.....b......c"});
        const std::vector<Link> links = linksIn(layout, layout.bounds());
        QVERIFY(links == (std::vector<Link>{{RoomId("a"), RoomId("b"), {0, 0}, {6, 0}, true, false}}));
        QCOMPARE(promises::groupCount(resultOf(connectRooms(layout, {}))), 1);
    }
};

UNDERCROFT_SUITE(LoopsTest)

} // namespace undercroft

#include "loops_test.moc"
