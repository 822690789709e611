#include "core/formats/prefab_library.h"
#include "tests/support/sketch.h"
#include "tests/ui/support/driver.h"
#include "ui/canvas/canvas.h"
#include "ui/render/map_style.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

namespace undercroft {

class SelectingToolsTest : public QObject {
    Q_OBJECT

    static inline const RoomId a{"a"};
    static inline const RoomId b{"b"};
    static inline const Edge door{{4, 2}};

    static Layout level()
    {
        QStringList rows(20, QString(30, u'.'));
        rows[2] = "..aaabbb....ccc";
        rows[3] = "..aaabbb....ccc";
        rows[4] = "..aa........ccc";
        Layout layout = sketch(rows);
        layout.add(Passage{.from = door.cell, .to = door.otherCell(), .kind = PassageKind::Door});
        layout.add(Thing{.id = ThingId("t"), .kind = kinds::treasure, .at = {7, 3}});
        return layout;
    }

    static Rect boundsOf(const Driver& editor, const RoomId& id)
    {
        return editor.layout().rooms().get(id)->cells.bounds();
    }

private slots:
    void clicksAndBandsAddAndSubtract()
    {
        Driver editor(level());
        editor.click({2, 3});
        editor.click({13, 3}, Qt::ShiftModifier);
        editor.click(door, Qt::ShiftModifier);
        editor.click({7, 3}, Qt::ShiftModifier);
        editor.click({13, 3}, Qt::ControlModifier);
        QVERIFY(editor.selection() ==
                (Selection{.rooms = {a}, .passages = {door}, .things = {ThingId("t")}}));
        editor.drag({0, 0}, {13, 2});
        QCOMPARE(editor.selection().size(), 3);
        editor.drag({20, 8}, {12, 4}, Qt::ControlModifier);
        QVERIFY(editor.selection() == (Selection{.rooms = {a, b}}));
        editor.key("L");
        QVERIFY(editor.layout().rooms().get(b)->pinned);
        editor.key("Del");
        QCOMPARE(editor.message(), "Removed 1 passage. Removed 1 thing.");
        editor.key("Ctrl+Z");
        editor.key("Ctrl+A");
        QCOMPARE(editor.selection().size(), 3);
        editor.click({20, 15});
        QVERIFY(editor.selection().empty());
    }

    void aBandCanTakeThingsOrPassagesAlone()
    {
        Driver editor(level());
        QTest::mouseClick(&editor.find("bandTakes.2"), Qt::LeftButton);
        editor.drag({0, 0}, {13, 6});
        QTest::mouseClick(&editor.find("bandTakes.1"), Qt::LeftButton);
        editor.drag({0, 0}, {13, 6}, Qt::ShiftModifier);
        QVERIFY(editor.selection() == (Selection{.passages = {door}, .things = {ThingId("t")}}));
    }

    void aWideBandSelectsInTheBackground()
    {
        Layout layout({400, 400});
        for (const Cell cell : CellSet(Rect{1, 1, 30, 30}))
            layout.add(Room{.id = RoomId::fromText(toText(cell)), .cells = CellSet(Rect::of(cell * 12))});
        Driver editor(layout);
        editor.drag({2, 2}, {390, 390});
        QCOMPARE(editor.selection().size(), 900);
        editor.key("Right");
        QVERIFY(editor.layout().roomAt({13, 12}));
    }

    void aLongCorridorIsDugAgainInTheBackground()
    {
        Layout layout({400, 400});
        layout.add(Room{.id = a, .cells = CellSet(Rect{2, 2, 9, 9})});
        layout.add(Room{.id = b, .cells = CellSet(Rect{11, 2, 9, 9})});
        layout.add(Passage{.from = {10, 6}, .to = {11, 6}});
        Driver editor(layout);
        editor.press({15, 6});
        editor.hover({45, 36});
        QCOMPARE(editor.document().shownLayout().rooms().size(), 3);
        editor.hover({315, 306});
        QVERIFY(editor.document().shownLayout() == layout);
        editor.release({315, 306});
        QCOMPARE(editor.layout().rooms().size(), 3);

        editor.shell().action("edit.nudgeRight")->trigger();
        QVERIFY(editor.document().job().isRunning());
        editor.settle();
        QCOMPARE(boundsOf(editor, b), (Rect{312, 302, 9, 9}));
    }

    void aDropThatWouldOverlapIsShownAsBlockedAndRefused()
    {
        Driver editor(level());
        const auto isRedAt = [&](Cell cell) {
            const QImage view = editor.canvas().viewport()->grab().toImage();
            const QPointF point =
                editor.canvas().viewportPoint(Driver::Spot(cell).position) * view.devicePixelRatio();
            return view.pixelColor(point.toPoint()) == editor.canvas().mapStyle().danger;
        };
        editor.press({13, 3});
        editor.hover({13, 10});
        QVERIFY(editor.document().shownLayout().roomAt({13, 10}) && !isRedAt({7, 2}));
        editor.hover({8, 3});
        QVERIFY(isRedAt({7, 2}));
        editor.release({8, 3});
        QVERIFY(editor.layout() == level());
        QVERIFY(editor.message().contains("in the way at 7,2"));
    }

    void aRoomIsMovedNudgedAndTurnedAndStaysLinked()
    {
        Driver editor(level());
        editor.drag({6, 2}, {9, 10});
        editor.key("Left");
        editor.key("Shift+Down");
        QCOMPARE(boundsOf(editor, b), (Rect{7, 15, 3, 2}));
        QCOMPARE(editor.layout().rooms().size(), 4);
        editor.key("X");
        editor.key("Y");
        QCOMPARE(editor.layout().things().get(ThingId("t"))->at, (Cell{7, 15}));
        editor.key("Z");
        QCOMPARE(boundsOf(editor, b).size(), (Size{2, 3}));
        QCOMPARE(editor.layout().passages().size(), 2);
        editor.key("Ctrl+D");
        QCOMPARE(editor.layout().things().size(), 2);
    }

    void aCutIsPastedIntoAnotherWindow()
    {
        {
            Driver source(level());
            source.drag({0, 0}, {8, 5});
            source.key("Ctrl+X");
            QCOMPARE(source.layout().rooms().size(), 1);
        }
        Driver editor(Layout({20, 20}));
        editor.hover({10, 10});
        editor.key("Ctrl+V");
        editor.key("Z");
        QCOMPARE(editor.document().shownLayout().rooms().size(), 2);
        editor.click({10, 10});
        QCOMPARE(editor.selection().bounds(editor.layout()).size(), (Size{3, 6}));
        QVERIFY(editor.layout().rooms().find(a) && editor.layout().things().find(ThingId("t")));
        QCOMPARE(editor.layout().passages().size() + editor.layout().things().size(), 2);
        QCOMPARE(editor.shell().tools().chosenEntry().id, "select");

        editor.key("Ctrl+V");
        editor.key("Esc");
        QCOMPARE(editor.shell().tools().chosenEntry().id, "select");
        QGuiApplication::clipboard()->setText("a shopping list");
        editor.key("Ctrl+V");
        QVERIFY(editor.message().contains("no part of a layout"));
    }

    void theContextMenuRetypesAPassage()
    {
        Driver editor(level());
        editor.click(door, {}, Qt::RightButton);
        auto& menu = editor.find<QMenu>("contextMenu");
        const QList<QAction*> items = menu.actions();
        for (const char* ofNoUse : {"edit.rename", "edit.copy"})
            QVERIFY2(!items.contains(editor.shell().action(ofNoUse)), ofNoUse);
        menu.setActiveAction(items[int(PassageKind::Secret)]);
        QTest::keyClick(&menu, Qt::Key_Return);
        QVERIFY(editor.layout()[editor.layout().passageAt(door)].kind == PassageKind::Secret);
    }

    void subregionsAreDraggedOutNamedMovedResizedAndShaped()
    {
        Driver editor(level());
        const auto first = [&]() -> const Subregion& { return editor.layout().subregions()[0]; };
        editor.key("G");
        editor.drag({0, 0}, {8, 7});
        QCOMPARE(first().area.cells(), CellSet(Rect{0, 0, 9, 8}));
        editor.doubleClick({4, 6});
        editor.enter(*QApplication::focusWidget(), "Entry <b>");
        QCOMPARE(first().name, "Entry <b>");

        editor.drag({4, 6}, {5, 7});
        editor.drag(QPointF(10, 9), QPointF(11, 12));
        editor.drag(QPointF(1, 5), QPointF(0, 5));
        const CellSet box(Rect{0, 1, 11, 11});
        QCOMPARE(first().area.cells(), box);
        QCOMPARE(pictureOf(editor.layout()), pictureOf(level()));

        editor.drag({9, 9}, {15, 15}, Qt::ShiftModifier);
        editor.drag({0, 8}, {3, 11}, Qt::ControlModifier);
        editor.drag({0, 0}, {13, 13}, Qt::ShiftModifier | Qt::ControlModifier);
        QCOMPARE(first().area.cells(), (box | CellSet(Rect{9, 9, 5, 5})) - CellSet(Rect{0, 8, 4, 4}));

        editor.key("S");
        editor.doubleClick({6, 7});
        QVERIFY(editor.selection() ==
                (Selection{.rooms = {a, b}, .passages = {door}, .things = {ThingId("t")}}));
        editor.click(QPointF(11, 6));
        QVERIFY(editor.selection() == Selection{.subregions = {first().id}});
    }

    void aWholeLargeMapIsNoPrefab()
    {
        Driver editor(sketch({QString(257, u'a')}));
        editor.key("Ctrl+A");
        editor.command("edit.savePrefab");
        QVERIFY2(editor.message().contains("at most 256"), qPrintable(editor.message()));
    }

    void aSavedPrefabIsStampedAgainAndAgain()
    {
        Driver editor(level());
        const auto tidy = qScopeGuard([] { QFile::remove(userPrefabFolder() + "/two-rooms.dungeon.json"); });
        editor.drag({0, 0}, {8, 5});
        editor.onNextDialog(
            [&](QWidget& dialog) { editor.enter(*dialog.findChild<QLineEdit*>(), "Two rooms"); });
        editor.command("edit.savePrefab");
        auto& list = editor.find<QListWidget>("prefabs");
        QTRY_VERIFY(list.count() > 0 && list.item(0)->text() == u"Two rooms");
        QCOMPARE(prefabLibrary(userPrefabFolder()).front().prefab.layout->rooms().size(), 2);

        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        editor.click({6, 12});
        editor.key("Z");
        editor.click({20, 12});
        QCOMPARE(editor.layout().rooms().size(), 7);
        QCOMPARE(editor.selection().bounds(editor.layout()).size(), (Size{3, 6}));
        QCOMPARE(editor.document().history().current().name, "Stamp Two rooms");
    }
};

UNDERCROFT_SUITE(SelectingToolsTest)

} // namespace undercroft

#include "selecting_tools_test.moc"
