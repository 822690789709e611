#include "core/edit/change.h"
#include "core/edit/delete.h"
#include "core/edit/picking.h"
#include "core/edit/pins.h"
#include "core/edit/resize.h"
#include "core/edit/subregion_edits.h"
#include "core/model/invariants.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class ChangeTest : public QObject {
    Q_OBJECT

    static inline const Edge door = Edge::between({1, 2}, {2, 2});
    static inline const SubregionId west{"west"};
    static inline const SubregionId east{"east"};

    static Layout level()
    {
        Layout layout = sketch({"aabb..", "aabb..", "aabb..", "......"});
        layout.add(Passage{.from = {1, 2}, .to = {2, 2}, .kind = PassageKind::Door});
        layout.add(Thing{.id = ThingId("t"), .kind = kinds::treasure, .at = {3, 0}});
        layout.putSubregion({.id = west, .area = Area(Rect{0, 0, 2, 4})});
        layout.putSubregion({.id = east, .area = Area(Rect{2, 0, 4, 4})});
        layout.setGates({{.from = west, .to = east, .key = KeyName("brass")}});
        return layout;
    }

private slots:
    void aChangedRoomIsKeptUnlessTheChangeSaysOtherwise()
    {
        const Selection a{.rooms = {RoomId("a")}};
        const auto named = changeRooms(level(), a, [](Room& room) { room.name = "Hall"; });
        QVERIFY(named->layout.rooms().get(RoomId("a"))->kept);
        const auto released = changeRooms(named->layout, a, [](Room& room) { room.kept = false; });
        QVERIFY(!released->layout.rooms().get(RoomId("a"))->kept);
        QVERIFY(changeRooms(level(), a, [](Room&) {})->layout == level());
    }

    void idsStayUniqueAndReferencesFollowThem()
    {
        Layout layout = level();
        layout.change(layout.roomAt({2, 0}), [](Room& room) { room.carvedFrom = RoomId("a"); });
        const Selection a{.subregions = {west}, .rooms = {RoomId("a")}};
        VERIFY_FAILS(changeRooms(layout, a, [](Room& room) { room.id = RoomId("b"); }), "already in use");
        VERIFY_FAILS(changeRooms(layout, a, [](Room& room) { room.id = {}; }), "cannot be empty");
        VERIFY_FAILS(changeSubregions(layout, a, [](Subregion& s) { s.id = east; }), "already in use");

        const auto room = changeRooms(layout, a, [](Room& changed) { changed.id = RoomId("hall"); });
        QCOMPARE(room->layout.rooms().get(RoomId("b"))->carvedFrom, RoomId("hall"));
        QVERIFY(room->selection->rooms == std::set{RoomId("hall")});
        const auto area = changeSubregions(layout, a, [](Subregion& s) { s.id = SubregionId("entry"); });
        QCOMPARE(area->layout.gates().front().from, SubregionId("entry"));
    }

    void aLockGetsAKeyAndLosesItAgain()
    {
        const Selection one{.passages = {door}};
        const auto locked = changePassages(level(), one, [](Passage& p) { p.kind = PassageKind::Locked; });
        const Passage& lock = locked->layout[locked->layout.passageAt(door)];
        QVERIFY(lock.pinned && lock.keys.size() == 1);
        VERIFY_FAILS(changePassages(locked->layout, one, [](Passage& p) { p.keys.clear(); }), "needs a key");
        const auto open = changePassages(locked->layout, one, [](Passage& p) { p.kind = PassageKind::Open; });
        VERIFY_OK(checkInvariants(open->layout));

        const auto key = changeThings(locked->layout, {.things = {ThingId("t")}},
                                      [](Thing& thing) { thing.kind = kinds::key; });
        QVERIFY(!key->layout.things().get(ThingId("t"))->key.empty());
    }

    void aWiderPassageSlidesBackAlongItsWall()
    {
        const auto wide = changePassages(level(), {.passages = {door}}, [](Passage& p) { p.width = 3; });
        QVERIFY(wide->selection->passages == std::set{Edge::between({1, 0}, {2, 0})});
        VERIFY_FAILS(changePassages(level(), {.passages = {door}}, [](Passage& p) { p.width = 4; }),
                     "too short");
        VERIFY_FAILS(changePassages(level(), {.passages = {door}}, [](Passage& p) { p.width = 0; }), "1 to");
    }

    void pinningASubregionPinsWhatIsInIt()
    {
        const Selection area{.subregions = {east}};
        const Layout pinned = setPinned(level(), area, true)->layout;
        QVERIFY(allPinned(pinned, area) && !allPinned(level(), area));
        QVERIFY(pinned.things().get(ThingId("t"))->pinned);
        QVERIFY(!pinned[pinned.passageAt(door)].pinned && !pinned.rooms().get(RoomId("a"))->pinned);
    }

    void deletingSaysWhatWentWithIt()
    {
        const auto deleted = deleteSelection(level(), {.subregions = {west}, .rooms = {RoomId("b")}});
        QCOMPARE(deleted->notes, (QStringList{"Removed 1 passage.", "Removed 1 thing.", "Removed 1 gate."}));
        QCOMPARE(deleted->layout.rooms().size(), 1);
        VERIFY_OK(checkInvariants(deleted->layout));
    }

    void resizingFollowsTheAnchorAndReportsTheCut()
    {
        const auto grown = resizeLayout(level(), {8, 5}, Anchor::BottomRight);
        QCOMPARE(pictureOf(grown->layout)[1], "..aabb..");
        QVERIFY(grown->notes.isEmpty() && grown->layout.passageAt(door.translated({2, 1})));
        QVERIFY(resizeLayout(grown->layout, {6, 4}, Anchor::BottomRight)->layout == level());

        const auto cut = resizeLayout(level(), {3, 4}, Anchor::Right);
        QCOMPARE(cut->notes, (QStringList{"1 room is cut off.", "1 room loses cells.",
                                          "1 passage is cut off.", "Subregion \"east\" loses cells.",
                                          "Subregion \"west\" is cut off.", "1 gate is cut off."}));
        VERIFY_OK(checkInvariants(cut->layout));
        VERIFY_FAILS(resizeLayout(level(), {5000, 4}, Anchor::Top), "4096");
    }

    void croppingLeavesAMargin()
    {
        QCOMPARE(pictureOf(cropToContent(sketch({".....", ".....", "..a..", ".....", "....."}))->layout),
                 (QStringList{"...", ".a.", "..."}));
        VERIFY_FAILS(cropToContent(Layout({4, 4})), "empty");
    }

    void subregionsCombineAsRectanglesDo()
    {
        const auto made = addSubregion(Layout({64, 64}), Rect::fromSides(5, 50, 10, 60), Seed{1});
        const SubregionId id = *made->selection->subregions.begin();
        const auto after = [&](Rect rect, AreaOperation operation) {
            return combineSubregion(made->layout, id, rect, operation)->layout.subregions()[0].area.cells();
        };
        QCOMPARE(after({7, 50, 1, 10}, AreaOperation::Intersect), CellSet(Rect{7, 50, 1, 10}));
        QCOMPARE(after({7, 50, 1, 10}, AreaOperation::Subtract).size(), 40);
        QCOMPARE(after({8, 58, 4, 99}, AreaOperation::Add).size(), 50 + 24 - 4);
        VERIFY_FAILS(combineSubregion(made->layout, id, {0, 0, 2, 2}, AreaOperation::Intersect), "no cells");

        const auto beside = addSubregion(made->layout, {8, 50, 4, 10}, Seed{1});
        VERIFY_OK(checkInvariants(beside->layout));
        VERIFY_FAILS(setSubregionArea(beside->layout, id, CellSet(Rect{5, 50, 6, 1})), "in the way at 10,50");
    }

    void stretchingAnOddAreaKeepsItsNotch()
    {
        const CellSet notch(Rect{3, 0, 3, 2});
        const CellSet area = CellSet(Rect{0, 0, 6, 6}) - notch;
        QCOMPARE(stretchedArea(area, {0, 0, 6, 9}), CellSet(Rect{0, 0, 6, 9}) - notch);
        QCOMPARE(stretchedArea(area, {0, 0, 4, 6}), CellSet(Rect{0, 0, 4, 6}) - notch);
    }

    void aClickMeansThePassageThenTheThingThenTheRoom()
    {
        QVERIFY(pickAt(level(), {1.9, 2.5}, 0.3) == Selection{.passages = {door}});
        QVERIFY(pickAt(level(), {3.5, 0.5}, 0.3) == Selection{.things = {ThingId("t")}});
        QVERIFY(pickAt(level(), {1.5, 2.5}, 0.3) == Selection{.rooms = {RoomId("a")}});
        QVERIFY(pickAt(level(), {-0.5, 0.5}, 0.3).empty());
    }

    void passagesLockedTogetherGetAKeyNameEach()
    {
        Layout layout = sketch({"abcd"});
        for (int x = 0; x < 3; ++x)
            layout.add(Passage{.from = {x, 0}, .to = {x + 1, 0}});
        layout.add(Thing{.id = ThingId("k"), .kind = kinds::key, .at = {0, 0}, .key = KeyName("silver")});
        const Layout locked = changePassages(layout, pickIn(layout, layout.bounds(), BandTakes::Passages),
                                             [](Passage& passage) { passage.kind = PassageKind::Locked; })
                                  ->layout;
        QStringList keys;
        for (const PassageHandle lock : locked.locks())
            keys << locked[lock].keys.front().text();
        QCOMPARE(keys, (QStringList{"silver", "brass", "copper"}));
    }
};

UNDERCROFT_SUITE(ChangeTest)

} // namespace undercroft

#include "change_test.moc"
