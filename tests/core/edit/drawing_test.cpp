#include "core/edit/delete.h"
#include "core/edit/paint.h"
#include "core/edit/passage_edits.h"
#include "core/edit/room_edits.h"
#include "core/edit/thing_edits.h"
#include "core/generate/place.h"
#include "core/generate/reroll.h"
#include "core/model/invariants.h"
#include "core/rules/step.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace undercroft {

class DrawingTest : public QObject {
    Q_OBJECT

    static inline const RoomId a{"a"};

    static Layout thickWalled(const QStringList& rows)
    {
        Layout layout = sketch(rows);
        layout.editSettings().thinWalls = false;
        return layout;
    }

private slots:
    void aLineHasNoGapsInAnyDirection()
    {
        for (const Cell to : CellSet(Rect{-7, -7, 15, 15})) {
            const CellSet line = brushLine({}, to, 1, false);
            QVERIFY(line.isOnePiece() && line.contains(to));
            QCOMPARE(line.size(), stepsBetween({}, to) + 1);
        }
        QCOMPARE(brushLine({5, 5}, {5, 5}, 3, false), CellSet(Rect{4, 4, 3, 3}));
        QCOMPARE(brushLine({5, 5}, {5, 5}, 5, true).size(), 21);
    }

    void paintGoesRoundOtherRoomsUnlessItCarves()
    {
        const Layout layout = sketch({"a.b..", "..b.."});
        const CellSet row(Rect{0, 0, 5, 1});
        const auto painted = paintCells(layout, {.cells = row, .room = a});
        QCOMPARE(pictureOf(painted->layout)[0].left(3), "aab");
        QCOMPARE(painted->layout.rooms().size(), 3);
        const auto carved = paintCells(layout, {.cells = row, .room = a, .carve = true});
        QCOMPARE(pictureOf(carved->layout), (QStringList{"aaaaa", "..b.."}));
        VERIFY_FAILS(paintCells(layout, {.cells = CellSet(Rect{2, 0, 1, 1})}), "another room's floor");
    }

    void paintKeepsItsDistanceWithoutThinWalls()
    {
        const Layout layout = thickWalled({"a...b", "....b"});
        const CellSet row(Rect{0, 0, 4, 1});
        QCOMPARE(pictureOf(paintCells(layout, {.cells = row, .room = a})->layout)[0], "aaa.b");
        QCOMPARE(pictureOf(paintCells(layout, {.cells = row, .room = a, .carve = true})->layout),
                 (QStringList{"aaaa.", "....b"}));
        VERIFY_FAILS(paintCells(layout, {.cells = CellSet(Rect{3, 1, 1, 1})}), "no thin walls");
    }

    void aGrownRoomRemembersWhatWasPaintedInAndOut()
    {
        Layout layout = sketch({"aaa."});
        layout.change(layout.roomAt({0, 0}), [](Room& room) { room.shape = ShapeName("cave"); });
        const CellSet first(Rect{0, 0, 1, 1});
        const CellSet last(Rect{3, 0, 1, 1});
        layout = eraseCells(paintCells(layout, {.cells = last, .room = a})->layout, first)->layout;
        const Room& room = *layout.rooms().get(a);
        QVERIFY(room.kept && room.paintedIn == last && room.paintedOut == first);
        QVERIFY(paintCells(layout, {.cells = first, .room = a})->layout.rooms().get(a)->paintedOut.empty());
    }

    void paintedCellsSurviveRerolls()
    {
        Layout layout =
            placeRoom(Layout({40, 40}), {.shape = ShapeName("cave"), .at = {20, 20}, .id = a})->layout;
        const CellSet tunnel = brushLine({20, 20}, {38, 20}, 1, false) - layout.rooms().get(a)->cells;
        const CellSet pillar(Rect{19, 19, 1, 1});
        QVERIFY(layout.roomAt({19, 19}));
        layout = eraseCells(paintCells(layout, {.cells = tunnel, .room = a})->layout, pillar)->layout;
        for (int roll = 1; roll <= 20; ++roll) {
            const CellSet before = layout.rooms().get(a)->cells;
            layout = rerollRoom(layout, {.room = a, .seed = Seed(roll)}).value().layout;
            const CellSet& cells = layout.rooms().get(a)->cells;
            QVERIFY(cells != before && cells.contains(tunnel) && !cells.intersects(pillar));
        }
    }

    void aFillStopsAtFloorAndAtSubregionBorders()
    {
        Layout layout = sketch({"..a...", "..a..."});
        layout.putSubregion({.id = SubregionId("s"), .area = Area(Rect{5, 0, 1, 2})});
        QCOMPARE(rockAround(layout, {3, 0}, layout.bounds()), CellSet(Rect{3, 0, 2, 2}));
        QCOMPARE(rockAround(layout, {5, 0}, layout.bounds()), CellSet(Rect{5, 0, 1, 2}));
    }

    void aSplitLeavesAWayThroughAndMergingUndoesIt()
    {
        const Edge cut = Edge::between({3, 1}, {4, 1});
        for (const bool thinWalls : {true, false}) {
            Layout layout = sketch({"aaaaaaa", "aaaaaaa", "aaaaaaa"});
            layout.editSettings().thinWalls = thinWalls;
            const auto split = splitRoom(layout, cut);
            VERIFY_OK(split);
            QCOMPARE(split->layout.rooms().get(a)->cells, CellSet(Rect{0, 0, 4, 3}));
            QVERIFY(split->layout.passageAt(cut));
            QCOMPARE(bool(split->layout.roomAt({4, 0})), thinWalls);

            const auto merged = mergeRooms(split->layout, *split->selection);
            QCOMPARE(pictureOf(merged->layout), pictureOf(layout));
            QVERIFY(merged->layout.passages().empty());
        }
        VERIFY_FAILS(mergeRooms(sketch({"a.b"}), {.rooms = {a, RoomId("b")}}), "touch");
    }

    void aPassageThroughRockDigsADoorwayThatGoesWithIt()
    {
        const Layout layout = thickWalled({"aa.bb", "aa.bb", "aa.bb", "aa.bb"});
        const std::optional<PassageSite> site = nearestPassageSite(layout, {1.8, 0.5}, 1);
        const auto added = addPassage(layout, *site, {.kind = PassageKind::Door, .width = 2});
        QCOMPARE(pictureOf(added->layout), (QStringList{"aaabb", "aaabb", "aa.bb", "aa.bb"}));

        const Layout retyped =
            addPassage(added->layout, {{3, 1}, {2, 1}}, {.kind = PassageKind::Secret})->layout;
        QCOMPARE(pictureOf(retyped), pictureOf(added->layout));

        const auto moved = movePassage(added->layout, *added->selection->passages.begin(), {{1, 3}, {2, 3}});
        VERIFY_OK(moved);
        QCOMPARE(pictureOf(moved->layout), (QStringList{"aa.bb", "aa.bb", "aaabb", "aaabb"}));
        QCOMPARE(pictureOf(deleteSelection(moved->layout, *moved->selection)->layout), pictureOf(layout));
    }

    void aOneWayPassageKeepsItsDirectionWhenMoved()
    {
        const Layout layout = sketch({"ab", "ab"});
        const auto added = addPassage(layout, *nearestPassageSite(layout, {1.2, 0.5}, 1), {.oneWay = true});
        const Layout moved = movePassage(added->layout, Edge{{0, 0}}, {{0, 1}, {1, 1}})->layout;
        QCOMPARE(moved[moved.passageAt(Edge{{0, 1}})].from, (Cell{1, 1}));
        QCOMPARE(moved.passages().size(), 1);
    }

    void placingASecondStartMovesTheFirst()
    {
        Layout layout = sketch({"aaa."});
        for (const int x : {0, 2})
            layout = addThing(layout, {.kind = kinds::start, .at = {x, 0}}, Seed{1})->layout;
        QCOMPARE(layout.things().size(), 1);
        QCOMPARE(layout[startOf(layout)].at, (Cell{2, 0}));
        VERIFY_FAILS(addThing(layout, {.kind = kinds::trap, .at = {3, 0}}, Seed{1}), "is rock");
    }
};

UNDERCROFT_SUITE(DrawingTest)

} // namespace undercroft

#include "drawing_test.moc"
