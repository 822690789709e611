#include "tests/support/sketch.h"
#include "tests/ui/support/driver.h"

#include <QSpinBox>

namespace undercroft {

class DrawingToolsTest : public QObject {
    Q_OBJECT

    static const Room& roomAt(const Driver& editor, Cell cell)
    {
        return editor.layout()[editor.layout().roomAt(cell)];
    }

private slots:
    void aFastStrokeIsOneRoomAndOneUndoStep()
    {
        Driver editor(Layout({32, 24}));
        editor.key("B");
        editor.hover({2, 2});
        QVERIFY(editor.document().shownLayout().roomAt({2, 2}) && editor.layout().rooms().empty());
        editor.press({2, 2});
        editor.hover({28, 9});
        editor.release({5, 20});
        QCOMPARE(editor.layout().rooms().size(), 1);
        QVERIFY(roomAt(editor, {2, 2}).kept && roomAt(editor, {2, 2}).cells.contains(Cell{5, 20}));
        QCOMPARE(editor.document().history().current().name, "Paint");
        editor.key("Ctrl+Z");
        QVERIFY(editor.layout().rooms().empty());
    }

    void theBrushHasASizeDrawsLinesAndErases()
    {
        Driver editor(Layout({32, 24}));
        editor.key("B");
        for (const char* key : {"]", "]", "]", "["})
            editor.key(key);
        QCOMPARE(editor.find<QSpinBox>("brushSize").value(), 3);
        editor.click({4, 4});
        editor.click({20, 4}, Qt::ShiftModifier);
        QCOMPARE(roomAt(editor, {4, 4}).cells, CellSet(Rect{3, 3, 19, 3}));
        editor.drag({10, 1}, {10, 8}, {}, Qt::RightButton);
        QCOMPARE(editor.layout().rooms().size(), 2);
        QCOMPARE(editor.message(), "Split 1 room.");
        editor.key("E");
        editor.click({3, 3});
        QVERIFY(!editor.layout().roomAt({3, 3}) && editor.layout().roomAt({4, 3}));
    }

    void escapeDropsAStroke()
    {
        Driver editor(Layout({32, 24}));
        editor.key("N");
        editor.press({2, 2});
        editor.hover({12, 3}, Qt::ShiftModifier);
        QVERIFY(editor.document().shownLayout().roomAt({12, 2}));
        editor.key("Esc");
        editor.release({12, 3});
        QVERIFY(editor.layout().rooms().empty());
        editor.drag({2, 2}, {12, 3}, Qt::ShiftModifier);
        QCOMPARE(roomAt(editor, {2, 2}).cells, CellSet(Rect{2, 2, 11, 1}));
    }

    void aRectangleIsANewRoomOrMoreOfTheSelectedOne()
    {
        Driver editor(Layout({32, 24}));
        editor.key("P");
        editor.drag({2, 2}, {5, 5});
        editor.drag({6, 2}, {9, 5});
        QCOMPARE(editor.layout().rooms().size(), 2);
        editor.drag({6, 6}, {7, 9}, Qt::ControlModifier);
        QCOMPARE(roomAt(editor, {6, 2}).cells.size(), 24);
        editor.drag({4, 2}, {7, 2}, Qt::AltModifier);
        QCOMPARE(roomAt(editor, {4, 2}).cells, CellSet(Rect{4, 2, 4, 1}));
    }

    void withoutThinWallsRoomsAreDrawnApartAndJoinedByADoorway()
    {
        Layout layout({32, 24});
        layout.editSettings().thinWalls = false;
        Driver editor(layout);
        editor.key("P");
        editor.drag({2, 2}, {5, 5});
        editor.drag({6, 2}, {10, 5});
        QCOMPARE(roomAt(editor, {8, 3}).cells, CellSet(Rect{7, 2, 4, 4}));
        editor.key("D");
        editor.click({6, 3});
        QCOMPARE(editor.layout().passages().size(), 1);
        QVERIFY(editor.layout().roomAt({6, 3}) && !editor.layout().roomAt({6, 2}));
    }

    void fillClosesAPocketAndJoinsRooms()
    {
        Driver editor(sketch({"aaaab.", "a..ab.", "aaaab."}));
        editor.click({0, 0});
        editor.key("F");
        editor.click({1, 1});
        QCOMPARE(pictureOf(editor.layout())[1], "aaaab.");
        editor.click({4, 1});
        QCOMPARE(pictureOf(editor.layout())[1], "aaaaa.");
        editor.click({4, 1}, {}, Qt::RightButton);
        QVERIFY(editor.layout().rooms().empty());
    }

    void fillGoesOnBeyondWhatItPreviews()
    {
        Driver editor(Layout({400, 300}));
        editor.key("F");
        editor.click({20, 20});
        QCOMPARE(roomAt(editor, {399, 299}).cells.size(), 400 * 300);
        // Now too large to be outlined, it is still erased whole.
        editor.click({30, 30}, {}, Qt::RightButton);
        QVERIFY(editor.layout().rooms().empty());
    }

    void aRoomIsSplitAndMergedAgain()
    {
        const QStringList rows(4, "aaaaaaaa");
        Driver editor(sketch(rows));
        editor.key("K");
        editor.click(QPointF(5.1, 1.5));
        QCOMPARE(roomAt(editor, {7, 0}).cells, CellSet(Rect{5, 0, 3, 4}));
        editor.key("Ctrl+M");
        QCOMPARE(pictureOf(editor.layout()), rows);
        editor.drag(QPointF(1.5, 1.1), QPointF(5.5, 1.3));
        QCOMPARE(roomAt(editor, {7, 0}).cells, CellSet(Rect{0, 0, 8, 1}));
    }

    void aCorridorIsRoutedWhileItIsDragged()
    {
        Driver editor(
            sketch({"............", "aaa..cc..bbb", "aaa..cc..bbb", "aaa..cc..bbb", "............"}));
        editor.key("C");
        QTest::keyClick(&editor.find("corridorDoors"), Qt::Key_Space);
        editor.press({1, 2});
        editor.hover({10, 2});
        const Layout shown = editor.document().shownLayout();
        QCOMPARE(shown.rooms().size(), 4);
        QCOMPARE(editor.layout().rooms().size(), 3);
        editor.release({10, 2});
        QVERIFY(editor.layout() == shown);
        QCOMPARE(shown.passages().size(), 2);
        for (const auto& [handle, passage] : shown.passages())
            QVERIFY(passage.pinned && passage.kind == PassageKind::Door);
    }

    void passagesAreAddedMovedRetypedPinnedAndRemoved()
    {
        Driver editor(sketch(QStringList(8, "aaaabbbb")));
        const auto passageAt = [&](int y) {
            return editor.layout().passages().get(editor.layout().passageAt({{3, y}}));
        };
        editor.key("D");
        editor.click({3, 1});
        QVERIFY(passageAt(1)->kind == PassageKind::Door && passageAt(1)->pinned);
        editor.drag(Edge{{3, 1}}, {4, 4});
        QVERIFY(!passageAt(1) && passageAt(4));

        QTest::mouseClick(&editor.find("passageKind.2"), Qt::LeftButton);
        editor.enter(editor.find("passageKeys"), "red, blue");
        editor.enter(editor.find("passageWidth"), "2");
        QTest::keyClick(&editor.find("passageOneWay"), Qt::Key_Space);
        editor.click({4, 4});
        QVERIFY(passageAt(5)->kind == PassageKind::Locked && passageAt(5)->oneWay);
        QCOMPARE(passageAt(5)->keys, (std::vector{KeyName("red"), KeyName("blue")}));
        QCOMPARE(passageAt(5)->from, (Cell{4, 4}));

        editor.click(Edge{{3, 5}}, Qt::ControlModifier);
        QVERIFY(!passageAt(4)->pinned);
        editor.click(Edge{{3, 5}}, {}, Qt::RightButton);
        QVERIFY(editor.layout().passages().empty());
        editor.click({0, 0});
        QVERIFY(editor.message().contains("no wall"));
    }

    void thingsOfEveryKindArePlacedMovedAndRemoved()
    {
        Driver editor(sketch({"aaaaaaaaa.", "aaaaaaaaa."}));
        const auto thingAt = [&](Cell cell) {
            return editor.layout()[editor.layout().thingsIn(Rect::of(cell)).at(0)];
        };
        editor.key("T");
        Cell cell;
        for (const ThingKind& kind : kinds::builtIn) {
            QTest::mouseClick(&editor.find("thing." + kind.text()), Qt::LeftButton);
            editor.click(cell);
            QCOMPARE(thingAt(cell).kind, kind);
            ++cell.x;
        }
        editor.enter(editor.find("thingKind"), "save point");
        editor.click(cell);
        editor.drag(cell, {2, 1});
        QCOMPARE(thingAt({2, 1}).kind, ThingKind("save point"));
        editor.drag({2, 1}, {9, 1});
        QVERIFY(editor.message().contains("is rock"));
        editor.click({2, 1}, {}, Qt::RightButton);
        QCOMPARE(editor.layout().things().size(), int(kinds::builtIn.size()));
    }
};

UNDERCROFT_SUITE(DrawingToolsTest)

} // namespace undercroft

#include "drawing_tools_test.moc"
