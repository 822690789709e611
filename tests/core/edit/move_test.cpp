#include "core/edit/clip.h"
#include "core/edit/move.h"
#include "core/model/invariants.h"
#include "core/rules/check.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class MoveTest : public QObject {
    Q_OBJECT

    static inline const RoomId a{"a"};
    static inline const RoomId b{"b"};
    static inline const RoomId x{"x"};

    /// Two rooms, and a hand-made corridor with a pinned lock between them.
    static Layout level()
    {
        QStringList rows(12, QString(16, u'.'));
        rows[1] = ".aaa....bbb.....";
        rows[2] = ".aaaxxxxbbb.....";
        rows[3] = ".aa.....bbb.....";
        Layout layout = sketch(rows);
        layout.change(layout.rooms().find(x), [](Room& room) {
            room.shape = corridorShape;
            room.name = "Crawl";
            room.kept = true;
        });
        layout.add(Passage{.from = {3, 2}, .to = {4, 2}});
        layout.add(Passage{.id = PassageId("lock"),
                           .from = {7, 2},
                           .to = {8, 2},
                           .kind = PassageKind::Locked,
                           .keys = {KeyName("brass")},
                           .oneWay = true,
                           .pinned = true});
        layout.add(Thing{.id = ThingId("in"), .kind = kinds::start, .at = {1, 1}});
        layout.add(Thing{.id = ThingId("key"), .kind = kinds::key, .at = {2, 1}, .key = KeyName("brass")});
        layout.add(Thing{.id = ThingId("out"), .kind = kinds::exit, .at = {10, 3}});
        return layout;
    }

private slots:
    void aMovedRoomKeepsItsThingsAndItsLinks()
    {
        for (const bool thinWalls : {true, false}) {
            for (const Cell by : {Cell{3, 6}, Cell{-2, 0}, Cell{0, 1}, Cell{-7, 6}}) {
                Layout layout = level();
                layout.editSettings().thinWalls = thinWalls;
                const auto moved = moveSelection(layout, {.rooms = {b}}, {by}, Seed{1});
                VERIFY_OK(moved);
                const Layout& after = moved->layout;
                VERIFY_OK(checkInvariants(after));
                QCOMPARE(moved->notes, QStringList());
                QVERIFY(!checkLayout(after).hasErrors());
                QVERIFY(after.rooms().get(b)->kept);
                QCOMPARE(after.things().get(ThingId("out"))->at, (Cell{10, 3} + by));
                const Passage& lock = *after.passages().get(PassageId("lock"));
                QVERIFY(lock.pinned && lock.oneWay && after[after.roomAt(lock.to)].id == b);
                QCOMPARE(after.rooms().get(x)->name, "Crawl");
            }
        }
    }

    void whatStoodInAReroutedCorridorStandsInTheNewOne()
    {
        Layout layout = level();
        layout.replace(layout.passages().find(PassageId("lock")), Passage{.from = {7, 2}, .to = {8, 2}});
        layout.add(Thing{.id = ThingId("trap"), .kind = kinds::trap, .at = {6, 2}, .pinned = true});
        const Layout after = moveSelection(layout, {.rooms = {b}}, {{-7, 6}}, Seed{1})->layout;
        const Thing& trap = *after.things().get(ThingId("trap"));
        QVERIFY(trap.pinned && trap.at.x < 6 && after[after.roomAt(trap.at)].id == x);
    }

    void aSelectedPassageAtTheFarEndOfACorridorIsReroutedWithIt()
    {
        const auto moved =
            moveSelection(level(), {.rooms = {b}, .passages = {Edge{{3, 2}}}}, {{2, 0}}, Seed{1});
        QCOMPARE(moved->layout.passages().size(), 2);
    }

    void aPinnedCorridorStaysAndBlocks()
    {
        Layout layout = level();
        layout.change(layout.rooms().find(x), [](Room& room) { room.pinned = true; });
        VERIFY_FAILS(moveSelection(layout, {.rooms = {b}}, {{-1, 0}}, Seed{1}),
                     "\"Crawl\" is in the way at 7,2");
        const auto moved = moveSelection(layout, {.rooms = {b}}, {{3, 0}}, Seed{1});
        QVERIFY(*moved->layout.rooms().get(x) == *layout.rooms().get(x));
        QVERIFY(!checkLayout(moved->layout).hasErrors());
    }

    void aCorridorBetweenMovedRoomsGoesAlongUnchanged()
    {
        const auto moved = moveSelection(level(), {.rooms = {a, b}}, {{2, 5}}, Seed{1});
        QCOMPARE(moved->layout.rooms().get(x)->cells, CellSet(Rect{6, 7, 4, 1}));
        QCOMPARE(moved->layout.passages().size(), 2);
    }

    void fourTurnsAndTwoFlipsChangeNothing()
    {
        const Selection both{.rooms = {a, b}};
        const Layout start = moveSelection(level(), both, {{2, 4}}, Seed{1})->layout;
        Layout layout = start;
        for (const Orientation step : {turnClockwise, turnClockwise, turnClockwise, turnClockwise, flipAcross,
                                       flipUpsideDown, turnAnticlockwise, turnAnticlockwise}) {
            const auto turned = moveSelection(layout, both, {.orientation = step}, Seed{1});
            VERIFY_OK(turned);
            QVERIFY(turned->layout != layout);
            layout = turned->layout;
        }
        QVERIFY(layout == start);
    }

    void aCarvedRoomTradesCellsWithItsHostAndFollowsIt()
    {
        Layout layout = sketch({"aaaaa.", "abaaa.", "aaaaa."});
        layout.change(layout.rooms().find(b), [](Room& room) { room.carvedFrom = a; });
        QCOMPARE(pictureOf(moveSelection(layout, {.rooms = {b}}, {{2, 0}}, Seed{1})->layout)[1], "aaaba.");
        QCOMPARE(pictureOf(moveSelection(layout, {.rooms = {a}}, {{1, 0}}, Seed{1})->layout)[1], ".abaaa");
    }

    void aMovedSubregionKeepsItsGates()
    {
        Layout layout({9, 2});
        const SubregionId west("west");
        layout.putSubregion({.id = west, .area = Area(Rect{0, 0, 2, 2})});
        layout.putSubregion({.id = SubregionId("east"), .area = Area(Rect{6, 0, 2, 2})});
        layout.setGates({{.from = west, .to = SubregionId("east"), .key = KeyName("brass")}});
        QVERIFY(moveSelection(layout, {.subregions = {west}}, {{1, 0}}, Seed{1})->layout.gates() ==
                layout.gates());
        VERIFY_FAILS(moveSelection(layout, {.subregions = {west}}, {{5, 0}}, Seed{1}), "in the way at 6,0");
    }

    void theArmOfABranchingCorridorFollowsItsRoom()
    {
        Layout layout = sketch({"aawwwwwwwbb", ".....w.....", ".....w.....", ".....w.....", ".....w.....",
                                "....ccc....", "....ccc...."});
        layout.change(layout.roomAt({2, 0}), [](Room& way) { way.shape = corridorShape; });
        layout.add(Passage{.from = {1, 0}, .to = {2, 0}});
        layout.add(Passage{.from = {8, 0}, .to = {9, 0}});
        layout.add(Passage{.from = {5, 4}, .to = {5, 5}, .kind = PassageKind::Secret});
        const Result<Edited> moved = moveSelection(layout, {.rooms = {RoomId("c")}}, {{2, -4}}, Seed{1});
        VERIFY_OK(moved);
        QCOMPARE(pictureOf(moved->layout).mid(0, 4),
                 (QStringList{"aawwwwwwwbb", "......ccc..", "......ccc..", "..........."}));
        const std::vector<PassageHandle> doors = moved->layout.passagesIn(Rect{6, 1, 3, 2});
        QCOMPARE(doors.size(), 1U);
        QCOMPARE(moved->layout[doors.front()].kind, PassageKind::Secret);
    }
};

UNDERCROFT_SUITE(MoveTest)

} // namespace undercroft

#include "move_test.moc"
