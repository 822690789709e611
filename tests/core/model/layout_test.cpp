#include "core/model/diff.h"
#include "core/model/invariants.h"
#include "core/model/layout.h"
#include "core/model/upkeep.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void aCopyIsNotChangedByEditsToTheOriginal()
    {
        Layout layout = sketch({"aab", "aab"});
        const Layout copy = layout;
        layout.remove(layout.roomAt({0, 0}));
        QCOMPARE(pictureOf(copy), (QStringList{"aab", "aab"}));
        QCOMPARE(pictureOf(layout), (QStringList{"..b", "..b"}));
        QCOMPARE(copy.floorCellCount(), 6);
        QCOMPARE(layout.floorCellCount(), 2);
        QVERIFY(copy.rooms().find(RoomId("a")) && !layout.rooms().find(RoomId("a")));
    }

    void aDabOnAHugeRoomCopiesOneChunk()
    {
        Layout before({1024, 1024});
        const RoomHandle hall = before.add(Room{.id = RoomId("hall"), .cells = CellSet(before.bounds())});
        Layout after = before;
        reshapeRoom(after, hall, before[hall].cells - CellSet(Rect{70, 70, 2, 2}));

        int copied = 0;
        forEachChunkPart(before.bounds(), [&](Cell chunk, Rect) {
            copied += before.gridChunk(chunk) != after.gridChunk(chunk);
        });
        QCOMPARE(copied, 1);
        QCOMPARE(after.floorCellCount(), 1024 * 1024 - 4);
        QCOMPARE(diff(before, after).dirty, (std::vector{Rect{70, 70, 2, 2}}));
        QVERIFY(diff(after, after).empty());
    }

    void locksAndOneWayPassagesLimitWalksWhileTheyStand()
    {
        Layout layout = sketch({"ab"});
        const PassageHandle door = layout.add(Passage{.from = {0, 0}, .to = {1, 0}, .oneWay = true});
        QVERIFY(layout.limitsWalks());
        layout.change(door, [](Passage& passage) { passage.oneWay = false; });
        QVERIFY(!layout.limitsWalks());
        layout.change(door, [](Passage& passage) { passage.kind = PassageKind::Locked; });
        QVERIFY(layout.limitsWalks());
        layout.remove(door);
        QVERIFY(!layout.limitsWalks());
    }

    void equalityIgnoresHandles()
    {
        const Layout layout = sketch({"ab"});
        Layout reversed({2, 1});
        reversed.add(*layout.rooms().get(RoomId("b")));
        const RoomHandle last = reversed.add(*layout.rooms().get(RoomId("a")));
        QVERIFY(layout == reversed);
        reversed.change(last, [](Room& room) { room.pinned = true; });
        QVERIFY(layout != reversed);
    }

    void aWidePassageIsFoundOnEachEdgeAndNarrowsWithItsWall()
    {
        Layout layout = sketch({"aab", "aab", "aab"});
        const PassageHandle door = layout.add(Passage{.from = {2, 0}, .to = {1, 0}, .width = 3});
        QVERIFY(layout.passageAt(Edge::between({1, 2}, {2, 2})) == door);
        QVERIFY(!layout.passageAt(Edge::between({1, 0}, {1, 1})));

        const CellSet erased = CellSet::fromCells({{1, 0}});
        clearCells(layout, erased);
        dropUnsupported(layout, erased);
        QCOMPARE(layout[door].from, (Cell{2, 1}));
        QCOMPARE(layout[door].width, 2);
        VERIFY_OK(checkInvariants(layout));
    }

    void cuttingARoomMakesTwoAndDropsWhatStoodThere()
    {
        Layout layout = sketch({"aaaa"});
        layout.add(Thing{.id = ThingId("t"), .kind = kinds::trap, .at = {1, 0}});
        const CellSet erased = CellSet::fromCells({{1, 0}});
        Fallout fallout = clearCells(layout, erased);
        VERIFY_FAILS(checkInvariants(layout), "does not stand on floor");
        fallout += dropUnsupported(layout, erased);

        QCOMPARE(fallout.notes(), (QStringList{"Split 1 room.", "Removed 1 thing."}));
        QCOMPARE(layout[layout.roomAt({3, 0})].id, RoomId("a"));
        QCOMPARE(layout.rooms().size(), 2);
        VERIFY_OK(checkInvariants(layout));
    }

    void anAreaIsTheUnionOfItsRectangles()
    {
        Random random(Seed{1}, "areas");
        for (int round = 0; round < 300; ++round) {
            std::vector<Rect> rects(random.below(8));
            CellSet expected;
            for (Rect& rect : rects) {
                rect = {random.between(-3, 8), random.between(-3, 8), random.below(6), random.below(6)};
                expected = expected | CellSet(rect);
            }
            QCOMPARE(Area(rects).cells(), expected);
        }
    }

    void aRoomIsInASubregionOnlyWithAllItsCells()
    {
        Layout layout = sketch({"aabb"});
        layout.putSubregion({.id = SubregionId("west"), .area = Area(Rect{0, 0, 3, 1})});
        QCOMPARE(layout.subregionOf(layout.roomAt({0, 0}))->id, SubregionId("west"));
        QVERIFY(!layout.subregionOf(layout.roomAt({2, 0})));

        layout.putSubregion({.id = SubregionId("east"), .area = Area(Rect{2, 0, 2, 1})});
        VERIFY_FAILS(checkInvariants(layout), "overlap at 2,0");
    }
};

UNDERCROFT_SUITE(LayoutTest)

} // namespace undercroft

#include "layout_test.moc"
