#include "core/generate/place.h"
#include "core/generate/shapes/shape.h"
#include "core/model/invariants.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class PlaceTest : public QObject {
    Q_OBJECT

    static Layout withRoundHall(bool thinWalls = true)
    {
        Layout layout({30, 30});
        layout.editSettings().thinWalls = thinWalls;
        return placeRoom(layout, {roundShape, {15, 15}, {.radius = 8}, false, RoomId("hall")})->layout;
    }

private slots:
    void aPlacedRoomIsKeptAndStaysInItsSubregion()
    {
        Layout layout({40, 40});
        layout.putSubregion({.id = SubregionId("crypt"), .area = Area(Rect{5, 5, 6, 30})});
        const auto placed = placeRoom(layout, {caveShape, {6, 6}, {.cells = 100}, false, {}, Seed{4}});
        VERIFY_OK(placed);
        const RoomHandle room = placed->layout.roomAt({6, 6});
        QCOMPARE(placed->layout[room].cells.size(), 100);
        QVERIFY(placed->layout[room].kept && placed->layout.subregionOf(room) && placed->notes.empty());
    }

    void outsideEverySubregionARoomMayStraddleABorder()
    {
        Layout layout({56, 56});
        layout.putSubregion({.id = SubregionId("south"), .area = Area(Rect{29, 29, 26, 26})});
        const auto placed = placeRoom(layout, {roundShape, {32, 28}, {.radius = 8}, false, RoomId("r")});
        QCOMPARE(roomNamed(placed->layout, "r").cells.size(), 225);
    }

    void boxedInItKeepsHalfAndRefusesLess()
    {
        Layout layout({20, 20});
        layout.putSubregion({.id = SubregionId("s"), .name = "Crypt", .area = Area(Rect{0, 0, 7, 3})});
        VERIFY_FAILS(placeRoom(layout, {caveShape, {1, 1}, {.cells = 43}}), "Crypt has 21 free cells at 1,1");
        const auto placed = placeRoom(layout, {caveShape, {1, 1}, {.cells = 42}});
        QCOMPARE(placed->notes, QStringList{"Boxed in: the room has 21 of its 42 cells."});
    }

    void refusalsNameTheCause()
    {
        Layout layout = withRoundHall();
        VERIFY_FAILS(placeRoom(layout, {caveShape, {30, 2}}), "off the 30x30 map");
        VERIFY_FAILS(placeRoom(layout, {caveShape, {15, 15}}), "is in hall");
        VERIFY_FAILS(placeRoom(layout, {caveShape, {1, 1}, {}, false, RoomId("hall")}), "already");
        layout.change(layout.roomAt({15, 15}), [](Room& room) { room.pinned = true; });
        VERIFY_FAILS(placeRoom(layout, {caveShape, {15, 15}, {}, true}), "pinned");
    }

    void aDiamondCarvedIntoARoundRoomLeavesARing()
    {
        const auto carved =
            placeRoom(withRoundHall(), {diamondShape, {15, 15}, {.cells = 25}, true, RoomId("d")});
        VERIFY_OK(carved);
        QCOMPARE(roomNamed(carved->layout, "hall").cells.size(), 200);
        QCOMPARE(roomNamed(carved->layout, "d").cells.size(), 25);
        QCOMPARE(carved->layout.rooms().get(RoomId("d"))->carvedFrom, RoomId("hall"));
    }

    void withoutThinWallsNewRoomsTouchNothing()
    {
        for (const PlaceRequest& request :
             {PlaceRequest{diamondShape, {15, 15}, {.cells = 25}, true, RoomId("new")},
              PlaceRequest{caveShape, {5, 15}, {.cells = 90}, false, RoomId("new")}}) {
            const auto placed = placeRoom(withRoundHall(false), request);
            VERIFY_OK(placed);
            QVERIFY(!roomNamed(placed->layout, "new")
                         .cells.withNeighbours()
                         .intersects(roomNamed(placed->layout, "hall").cells));
        }
        VERIFY_FAILS(placeRoom(withRoundHall(false), {caveShape, {6, 15}}), "no thin walls");
    }

    void carvingKeepsPassagesAndTheWayBetweenThem()
    {
        Layout layout =
            sketch({".bbbbbbbbbbb.", ".bbbbbbbbbbb.", "abbbbbbbbbbbc", ".bbbbbbbbbbb.", ".bbbbbbbbbbb."});
        layout.add(Passage{.from = {0, 2}, .to = {1, 2}});
        layout.add(Passage{.from = {11, 2}, .to = {12, 2}, .pinned = true});
        layout.add(Thing{.id = ThingId("in"), .kind = kinds::start, .at = {6, 2}});
        for (const Shape& shape : shapeTable()) {
            for (int seed = 0; seed < 15; ++seed) {
                const auto carved =
                    placeRoom(layout, {shape.name, {6, 2}, {.cells = 25}, true, {}, Seed(seed)});
                VERIFY_OK(carved);
                const Layout& after = carved->layout;
                VERIFY_OK(checkInvariants(after));
                QCOMPARE(after.rooms().size(), 4);
                QCOMPARE(after.passages().size(), 2);
                for (const Cell cell : {Cell{1, 2}, Cell{11, 2}, after.things().get(ThingId("in"))->at})
                    QCOMPARE(after[after.roomAt(cell)].id, RoomId("b"));
                QVERIFY(!pictureOf(after).join("").mid(1, 11).contains('.'));
            }
        }
    }
};

UNDERCROFT_SUITE(PlaceTest)

} // namespace undercroft

#include "place_test.moc"
