#include "core/generate/connect.h"
#include "core/generate/relink.h"
#include "core/generate/reroll.h"
#include "core/model/invariants.h"
#include "core/rules/check.h"
#include "tests/core/generate/linking/fixtures.h"
#include "tests/core/generate/linking/promises.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class RerollTest : public QObject {
    Q_OBJECT

    static Layout threeRooms()
    {
        Layout layout = withRoom(Layout({48, 32}), "cave", "cave", {20, 16}, {.cells = 70});
        layout = withRoom(layout, "west", "round", {5, 16}, {.radius = 3});
        layout = withRoom(layout, "east", "diamond", {38, 14}, {.radius = 4});
        return resultOf(connectRooms(layout, {}));
    }

    static Layout nestedPair(bool thinWalls)
    {
        Layout layout({30, 30});
        layout.editSettings().thinWalls = thinWalls;
        layout = withRoom(layout, "outer", "round", {15, 15}, {.radius = 8});
        layout = withRoom(layout, "inner", "diamond", {15, 15}, {.cells = 25}, {}, true);
        return resultOf(connectRooms(layout, {}));
    }

private slots:
    void twentyRerollsKeepEveryLinkAndLeaveNoLitter()
    {
        Layout layout = threeRooms();
        for (std::uint32_t seed = 1; seed <= 20; ++seed) {
            const Layout next = resultOf(rerollRoom(layout, {.room = RoomId("cave"), .seed = Seed{seed}}));
            QCOMPARE(promises::ofReroll(layout, next, RoomId("cave")), QString());
            QVERIFY(roomNamed(next, "cave").cells != roomNamed(layout, "cave").cells);
            QCOMPARE(roomNamed(next, "cave").cells.size(), 70);
            QVERIFY(roomNamed(next, "cave").seed == Seed{seed});
            QVERIFY(next.rooms().size() <= 5);
            layout = next;
        }
    }

    void aPinIsReachedByTheShortestStubExtraToTheSize()
    {
        Layout layout = withRoom(Layout({30, 30}), "hall", "round", {15, 15}, {.radius = 8});
        layout.add(Thing{.id = ThingId("altar"), .kind = kinds::note, .at = {23, 15}, .pinned = true});
        layout.add(Thing{.id = ThingId("rat"), .kind = kinds::monster, .at = {7, 15}});
        const Layout small =
            resultOf(rerollRoom(layout, {RoomId("hall"), ShapeName("diamond"), RoomParams{.radius = 3}}));
        QCOMPARE(roomNamed(small, "hall").cells.size(), 25 + 5);
        QCOMPARE(promises::ofReroll(layout, small, RoomId("hall")), QString());
    }

    void paintedCellsStayInAndOut()
    {
        Layout layout = withRoom(Layout({30, 30}), "hall", "round", {15, 15}, {.radius = 5});
        layout.change(layout.roomAt({15, 15}), [](Room& room) {
            room.paintedIn = CellSet(Rect{21, 15, 4, 1});
            room.paintedOut = CellSet(Rect{15, 15, 2, 2});
            room.cells = (room.cells | room.paintedIn) - room.paintedOut;
        });
        const Layout cave = resultOf(rerollRoom(layout, {RoomId("hall"), ShapeName("cave")}));
        QCOMPARE(promises::ofReroll(layout, cave, RoomId("hall")), QString());
        const Room& hall = roomNamed(cave, "hall");
        QVERIFY(hall.cells != roomNamed(layout, "hall").cells);
        QVERIFY(hall.cells.contains(hall.paintedIn) && !hall.cells.intersects(hall.paintedOut));
    }

    void aCarvedRoomTradesCellsWithItsHost()
    {
        Layout layout = nestedPair(true);
        const CellSet both = roomNamed(layout, "outer").cells | roomNamed(layout, "inner").cells;
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            const RoomParams size{.cells = seed % 2 == 0 ? 50 : 9};
            const Layout next =
                resultOf(rerollRoom(layout, {RoomId("inner"), ShapeName("cave"), size, Seed{seed}}));
            QCOMPARE(promises::ofReroll(layout, next, RoomId("inner")), QString());
            QCOMPARE(roomNamed(next, "outer").cells | roomNamed(next, "inner").cells, both);
            QCOMPARE(roomNamed(next, "inner").cells.size(), size.cells);
            layout = next;
        }
    }

    void aHostGrowsAroundItsGuest()
    {
        const Layout layout =
            resultOf(rerollRoom(nestedPair(true), {.room = RoomId("outer"), .seed = Seed{5}}));
        QCOMPARE(roomNamed(layout, "outer").cells.size(), 200);
        QCOMPARE(roomNamed(layout, "inner").cells.size(), 25);
    }

    void aNestedPairKeepsItsWallWithoutThinWalls()
    {
        Layout layout = nestedPair(false);
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            const RoomId room(seed % 2 == 0 ? "inner" : "outer");
            const RerollRequest request =
                seed % 2 == 0 ? RerollRequest{room, ShapeName("cave"), RoomParams{.cells = 20}, Seed{seed}}
                              : RerollRequest{.room = room, .seed = Seed{seed}};
            const Layout next = resultOf(rerollRoom(layout, request));
            QCOMPARE(promises::ofReroll(layout, next, room), QString());
            layout = next;
        }
    }

    void aPassageThatMovesKeepsItsAttributesAndDirection()
    {
        Layout layout = withRoom(Layout({30, 20}), "hall", "round", {10, 10}, {.radius = 6});
        layout.add(Room{.id = RoomId("vault"), .cells = CellSet(Rect{17, 8, 4, 5})});
        const Passage lock{PassageId("gate"), {17, 10}, {16, 10}, PassageKind::Locked,
                           {KeyName("k")},    1,        true};
        layout.add(lock);
        const Layout small = resultOf(rerollRoom(layout, {RoomId("hall"), {}, RoomParams{.radius = 2}}));
        const Passage moved = *small.passages().get(lock.id);
        QVERIFY(moved.oneWay && moved.keys == lock.keys && moved.edge() != lock.edge());
        QCOMPARE(small[small.roomAt(moved.to)].id, RoomId("hall"));
        QCOMPARE(checkLayout(small).figures.locks, 1);
    }

    void whatCannotBeMetIsRefusedWithItsCause()
    {
        Layout layout = sketch({"aa...", "aa..."});
        VERIFY_FAILS(rerollRoom(layout, {RoomId("z")}), "\"z\"");
        VERIFY_FAILS(rerollRoom(layout, {RoomId("a")}), "name a shape");
        VERIFY_FAILS(rerollRoom(layout, {RoomId("a"), ShapeName("blob")}), "blob");
        VERIFY_FAILS(rerollRoom(layout, {RoomId("a"), ShapeName("cave"), RoomParams{.cells = 100}}),
                     "10 free cells");
        QVERIFY(roomNamed(resultOf(rerollRoom(layout, {RoomId("a"), ShapeName("cave")})), "a").kept);
        layout.change(layout.roomAt({0, 0}), [](Room& room) { room.pinned = true; });
        VERIFY_FAILS(rerollRoom(layout, {RoomId("a"), ShapeName("cave")}), "pinned");
    }

    void aMovedRoomIsLinkedToWhatItLedTo()
    {
        const Layout layout = threeRooms();
        Layout draft = layout;
        const RoomHandle cave = draft.rooms().find(RoomId("cave"));
        const std::vector<Tie> ties = untie(draft, {&cave, 1});
        QCOMPARE(draft.rooms().size(), 3);
        draft.change(cave, [](Room& room) { room.cells = room.cells.translated({0, -7}); });
        VERIFY_OK(relink(draft, ties, {}));
        QCOMPARE(promises::ofReroll(layout, draft, RoomId("cave")), QString());
    }
};

UNDERCROFT_SUITE(RerollTest)

} // namespace undercroft

#include "reroll_test.moc"
