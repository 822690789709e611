#include "tests/ui/support/driver.h"
#include "tests/ui/support/showcase.h"
#include "ui/canvas/canvas.h"
#include "ui/panels/minimap_panel.h"
#include "ui/panels/outline/outline_panel.h"
#include "ui/panels/outline/outline_view.h"
#include "ui/render/map_style.h"

#include <QLineEdit>

namespace undercroft {
namespace {

void awaitOutline(const Driver& driver)
{
    QTRY_VERIFY(driver.find<OutlinePanel>().isCurrent());
}

QStringList outlineRows(const Driver& driver)
{
    awaitOutline(driver);
    const QAbstractItemModel& model = *driver.find<OutlineView>().model();
    QStringList titles;
    for (int row = 0; row < model.rowCount(); ++row) {
        const QString title = model.index(row, 0).data().toString();
        const bool unnamed = title == "Room" || title == "Corridor";
        titles << (unnamed ? model.index(row, 0).data(OutlineModel::detailRole).toString() : title);
    }
    return titles;
}

void clickOutline(const Driver& driver, const QString& title, Qt::KeyboardModifiers modifiers = {},
                  int x = 100)
{
    auto& view = driver.find<OutlineView>();
    const QModelIndex index = view.model()->index(int(outlineRows(driver).indexOf(title)), 0);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, {x, view.visualRect(index).center().y()});
}

} // namespace

class NavigationTest : public QObject {
    Q_OBJECT

private slots:
    void theOutlineListsAndFoldsSubregionsRoomsAndThings()
    {
        const Driver driver(showcase());
        QCOMPARE(outlineRows(driver), (QStringList{"Entry", "Hall", "b", "s", "e", "c", "Vault", "Hoard"}));
        const QAbstractItemModel& model = *driver.find<OutlineView>().model();
        QCOMPARE(model.index(0, 0).data(OutlineModel::detailRole), "4 rooms");
        QVERIFY(model.index(1, 0).data(Qt::ToolTipRole).toString().contains("Kept"));
        QVERIFY(model.index(7, 0).data(Qt::ToolTipRole).toString().contains("Pinned"));

        clickOutline(driver, "Entry", {}, 8);
        clickOutline(driver, "Hoard", {}, 26);
        QCOMPARE(outlineRows(driver), (QStringList{"Entry", "Vault", "Hoard", "fountain", "exit"}));
        QVERIFY(driver.selection().empty());
    }

    void choosingInTheOutlineSelectsOnTheCanvas()
    {
        const Driver driver(showcase());
        clickOutline(driver, "Hall");
        clickOutline(driver, "s", Qt::ShiftModifier);
        clickOutline(driver, "b", Qt::ControlModifier);
        QVERIFY(driver.selection() == (Selection{.rooms = {RoomId("a"), RoomId("s")}}));

        driver.canvas().setCellPixels(128);
        driver.canvas().centreOn({0, 0});
        clickOutline(driver, "Vault");
        QTest::keyClick(&driver.find<OutlineView>(), Qt::Key_Down);
        QVERIFY(driver.selection() == Selection{.rooms = {RoomId("d")}});
        QVERIFY(driver.canvas().visibleArea().contains(QRectF(17, 2, 5, 6)));
    }

    void theOutlineFollowsSelectionsEditsAndUndo()
    {
        const Driver driver(showcase());
        awaitOutline(driver);
        driver.document().setSelection({.things = {ThingId("key")}});
        QCOMPARE(driver.find<OutlineView>().currentIndex().data(), "brass key");

        Layout renamed = driver.layout();
        renamed.change(renamed.roomAt({10, 9}), [](Room& room) { room.name = "<b>Den"; });
        driver.document().apply("Rename", Edited({renamed}, Selection{.rooms = {RoomId("e")}}));
        QVERIFY(outlineRows(driver).contains("<b>Den"));
        QCOMPARE(driver.find<OutlineView>().currentIndex().data(), "<b>Den");
        driver.document().undo();
        QVERIFY(!outlineRows(driver).contains("<b>Den"));
    }

    void theFilterKeepsMatchesAndWhatTheyAreUnder()
    {
        Driver driver(showcase());
        auto& filter = driver.find<QLineEdit>("outlineFilter");
        driver.key("Ctrl+F");
        QVERIFY(filter.hasFocus());
        QTest::keyClicks(&filter, "BRASS");
        QCOMPARE(outlineRows(driver), (QStringList{"Entry", "b", "brass key"}));
        QTest::keyClick(&filter, Qt::Key_Return);
        QVERIFY(driver.selection() == Selection{.things = {ThingId("key")}});
        filter.setText("vault pinned");
        QCOMPARE(outlineRows(driver), (QStringList{"Vault", "Hoard"}));
        filter.setText("nothing like it");
        QVERIFY(outlineRows(driver).isEmpty());
    }

    void aLongOutlineScrollsToTheSelectionAndStaysThroughEdits()
    {
        const Driver driver(roomLattice({1024, 1024}));
        QCOMPARE(outlineRows(driver).size(), driver.layout().rooms().size() + 1);
        driver.document().setSelection({.rooms = {RoomId("r702_702")}});
        const auto& view = driver.find<OutlineView>();
        const QRect row = view.visualRect(view.currentIndex());
        QCOMPARE(view.currentIndex().data(OutlineModel::detailRole), "r702_702");
        QVERIFY(view.viewport()->rect().contains(row.center()));

        Layout pinned = driver.layout();
        pinned.change(pinned.roomAt({3, 3}), [](Room& room) { room.pinned = true; });
        driver.document().apply("Pin", Outcome{pinned});
        awaitOutline(driver);
        QCOMPARE(view.visualRect(view.currentIndex()).y(), row.y());

        pinned.change(pinned.rooms().find(RoomId("r702_702")), [](Room& room) { room.name = "Den"; });
        driver.document().apply("Rename", Outcome{pinned});
        QCOMPARE(outlineRows(driver)[1], "Den");
        QVERIFY(view.viewport()->rect().contains(view.visualRect(view.currentIndex()).center()));
    }

    void theMinimapFollowsEditsAndMovesTheView()
    {
        const Driver driver(showcase());
        auto& minimap = driver.find<MinimapPanel>();
        const auto pointOf = [&](QPointF cells) {
            return (minimap.mapArea().topLeft() + cells * minimap.mapArea().width() / 24).toPoint();
        };
        const auto colourAt = [&](QPointF cells) {
            return minimap.grab().toImage().pixelColor(pointOf(cells));
        };
        QTRY_COMPARE(colourAt({19.5, 3.5}), toQColor(subregionColours[2]));

        QVERIFY2(colourAt({15.5, 9.5}) != MapStyle::matching(minimap.palette()).rock,
                 "an empty part of a subregion shows");

        Layout extended = driver.layout();
        extended.add(Room{.id = RoomId("new"), .cells = CellSet(Rect{14, 8, 3, 3})});
        driver.document().apply("Draw", Outcome{extended});
        QTRY_COMPARE(colourAt({15.5, 9.5}), toQColor(subregionColours[0]));

        driver.canvas().setCellPixels(96);
        QTest::mouseClick(&minimap, Qt::LeftButton, {}, pointOf({20, 4}));
        QVERIFY((driver.canvas().visibleArea().center() - QPointF(20, 4)).manhattanLength() < 0.5);
    }
};

UNDERCROFT_SUITE(NavigationTest)

} // namespace undercroft

#include "navigation_test.moc"
