#include "core/edit/picking.h"
#include "core/rules/check.h"
#include "tests/support/puzzles.h"
#include "tests/ui/support/driver.h"
#include "ui/canvas/canvas.h"
#include "ui/render/map_style.h"
#include "ui/render/outline.h"
#include "ui/tools/playtest_tool.h"

#include <QLabel>

namespace undercroft {
namespace {

PlaytestTool* playing(const Driver& driver)
{
    return qobject_cast<PlaytestTool*>(&driver.shell().tools().active());
}

void pressEach(Driver& driver, const QString& keys)
{
    for (const QString& key : keys.split(' '))
        driver.key(key);
}

void walkByClick(Driver& driver, Cell cell)
{
    driver.click(cell);
    QTRY_VERIFY(!playing(driver)->isWalking());
}

bool isFogged(const Driver& driver, Cell cell)
{
    const Canvas& canvas = driver.canvas();
    return canvas.viewport()->grab().toImage().pixelColor(canvas.viewportPoint(centreOf(cell)).toPoint()) ==
           canvas.mapStyle().backdrop;
}

} // namespace

class PlaytestToolTest : public QObject {
    Q_OBJECT

private slots:
    void theChecksRouteWinsAndEscLeavesAllAsItWas()
    {
        const Layout level = loadCase("three-small-keys-and-a-boss");
        Driver driver(level);
        driver.key("Ctrl+0");
        const QRectF view = driver.canvas().visibleArea();
        driver.key("F5");
        const std::vector<Cell> route = checkLayout(level).route.cells;
        const QStringList keys{"W", "D", "S", "A"};
        for (std::size_t step = 1; step < route.size(); ++step)
            driver.key(keys[std::ranges::find(sideSteps, route[step] - route[step - 1]) - sideSteps.begin()]);
        QVERIFY(driver.message().startsWith("You won"));
        QVERIFY(driver.find<QLabel>("playtest.progress").text().endsWith("Keys: boss"));

        driver.key("Esc");
        QVERIFY(!playing(driver) && !driver.document().isModified());
        QVERIFY(driver.document().shownLayout() == level);
        QCOMPARE(driver.shell().tools().chosenEntry().id, "select");
        QVERIFY((driver.canvas().visibleArea().center() - view.center()).manhattanLength() < 0.2);
        QCOMPARE(driver.canvas().cellPixels(), Canvas::actualCellPixels);
    }

    void wallsAndLocksStopThePlayer()
    {
        Driver driver(loadCase("wasted-small-key"));
        pressEach(driver, "F5 Shift+Right Right Right Down Right");
        QCOMPARE(playing(driver)->playtest().position(), (Cell{2, 1}));
        QCOMPARE(driver.message(), "Locked. It needs: small.");
        pressEach(driver, "Up Left Down Right Right");
        QCOMPARE(playing(driver)->playtest().position(), (Cell{3, 1}));
        driver.key("R");
        QCOMPARE(playing(driver)->playtest().steps(), 0);
    }

    void aMouseAloneFindsASecretAndWins()
    {
        Driver driver(loadCase("only-by-secret"));
        driver.key("F5");
        QVERIFY(driver.document().shownLayout().passages().empty());
        walkByClick(driver, {4, 1});
        QCOMPARE(driver.message(), "No known way leads there.");
        for (const Cell cell : {Cell{2, 1}, Cell{3, 1}})
            walkByClick(driver, cell);
        QCOMPARE(driver.message(), "Found a secret passage.");
        for (const Cell cell : {Cell{3, 1}, Cell{5, 2}, Cell{3, 0}})
            walkByClick(driver, cell);
        QVERIFY(playing(driver)->playtest().hasWon());
    }

    void beginsAtTheCursor()
    {
        Driver driver(loadCase("wrong-key"));
        driver.hover({10, 4});
        driver.key("Shift+F5");
        QVERIFY(!playing(driver) && driver.message().contains("10,4"));
        driver.hover({4, 2});
        driver.key("Shift+F5");
        QCOMPARE(playing(driver)->playtest().position(), (Cell{4, 2}));
        driver.key("F5");
        QVERIFY(!playing(driver));
    }

    void fogAndTheViewCanBeSwitched()
    {
        Driver driver(
            Puzzle({3, 1}).join({0, 0}, {1, 0}).join({1, 0}, {2, 0}).put(kinds::start, {0, 0}).layout);
        driver.key("F5");
        QVERIFY(isFogged(driver, {4, 0}));
        pressEach(driver, "Down Right Right Right");
        QVERIFY(!isFogged(driver, {4, 0}) && !isFogged(driver, {1, 0}) && isFogged(driver, {7, 0}));
        QCOMPARE(cellUnder(driver.canvas().visibleArea().center()), (Cell{3, 1}));
        QTest::mouseClick(&driver.find("playtest.fog"), Qt::LeftButton, {},
                          {8, driver.find("playtest.fog").height() / 2});
        QVERIFY(!isFogged(driver, {7, 0}));
        driver.key("V");
        QVERIFY(!isFogged(driver, {4, 0}) && isFogged(driver, {1, 0}));
        QCOMPARE(cellUnder(driver.canvas().visibleArea().center()), (Cell{4, 1}));
    }

    void endsWhenTheLayoutIsReplaced()
    {
        Driver driver(loadCase("wrong-key"));
        driver.key("F5");
        driver.document().apply("Reload", Outcome{Layout({4, 4})});
        QVERIFY(!playing(driver));
    }

    void theSelectionIsPutAsideForTheWalk()
    {
        Driver driver(loadCase("three-small-keys-and-a-boss"));
        driver.key("Ctrl+A");
        const Selection all = driver.selection();
        QVERIFY(!all.empty());
        driver.key("F5");
        QVERIFY(playing(driver) && driver.selection().empty());
        driver.key("Esc");
        QVERIFY(driver.selection() == all);
    }
};

UNDERCROFT_SUITE(PlaytestToolTest)

} // namespace undercroft

#include "playtest_tool_test.moc"
