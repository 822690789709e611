#include "tests/support/puzzles.h"
#include "tests/ui/support/driver.h"
#include "ui/canvas/canvas.h"
#include "ui/panels/problems/problems_panel.h"

#include <QLabel>
#include <QThreadPool>
#include <QToolButton>
#include <QTreeView>

namespace undercroft {
namespace {

/// Waits for the check, and for the drawings that follow from it.
void awaitCheck(Driver& driver)
{
    QTRY_VERIFY(LiveCheck::of(driver.document()).isCurrent());
    for (int round = 0; round < 3; ++round) {
        Job::pool().waitForDone();
        driver.settle();
    }
}

QString verdictShown(Driver& driver)
{
    awaitCheck(driver);
    return driver.find<QToolButton>("verdict").text();
}

QString problemText(Driver& driver, int row, int column = ProblemsModel::Message)
{
    awaitCheck(driver);
    return driver.find<QTreeView>("problems").model()->index(row, column).data().toString();
}

void clickProblem(Driver& driver, int row, int column)
{
    awaitCheck(driver);
    auto& list = driver.find<QTreeView>("problems");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(row, column)).center());
    driver.settle();
    awaitCheck(driver);
}

/// What the canvas shows of one cell.
QImage pictureOfCell(Driver& driver, Cell cell)
{
    awaitCheck(driver);
    const Canvas& canvas = driver.canvas();
    const QRectF area(canvas.viewportPoint(QPointF(cell.x, cell.y)),
                      canvas.viewportPoint(QPointF(cell.x + 1, cell.y + 1)));
    return canvas.viewport()->grab(area.toRect()).toImage();
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void theCheckFollowsEveryEditAndUndo()
    {
        Driver driver(loadCase("three-small-keys-and-a-boss"));
        QCOMPARE(verdictShown(driver), "Solvable");
        QVERIFY(problemText(driver, 0).endsWith("boss key → boss lock → exit"));
        QVERIFY(driver.find<QLabel>("figures").text().contains("2 dead ends"));

        driver.click({6, 0});
        driver.key("Del");
        QCOMPARE(verdictShown(driver), "Not solvable, 3 errors");
        QCOMPARE(problemText(driver, 0), "The lock at 8,1 needs the boss key, which is nowhere");
        driver.key("Ctrl+Z");
        QCOMPARE(verdictShown(driver), "Solvable");
    }

    void aVerdictNeverMovesTheMap()
    {
        Driver driver(loadCase("three-small-keys-and-a-boss"));
        QCOMPARE(verdictShown(driver), "Solvable");
        const QRect view = driver.canvas().geometry();

        const auto& verdict = driver.find<QToolButton>("verdict");
        QTimer* patience = verdict.findChild<QTimer*>();
        patience->start(0);
        QTRY_COMPARE(verdict.text(), "Checking…");
        driver.settle();
        QCOMPARE(driver.canvas().geometry(), view);

        driver.click({6, 0});
        driver.key("Del");
        QCOMPARE(verdictShown(driver), "Not solvable, 3 errors");
        QCOMPARE(driver.canvas().geometry(), view);
    }

    void aClickShowsTheEvidenceAndEscHidesIt()
    {
        Driver driver(loadCase("way-round-the-lock"));
        const Cell onTheWayRound{2, 4};
        const QImage plain = pictureOfCell(driver, onTheWayRound);
        clickProblem(driver, 0, ProblemsModel::Message);
        QVERIFY(pictureOfCell(driver, onTheWayRound) != plain);
        QCOMPARE(problemText(driver, 0, ProblemsModel::Show), "Hide");
        driver.key("Esc");
        QCOMPARE(pictureOfCell(driver, onTheWayRound), plain);
    }

    void aClickBringsAFarProblemIntoView()
    {
        Puzzle puzzle({100, 1});
        for (int room = 1; room < 99; ++room)
            puzzle.join({room - 1, 0}, {room, 0});
        Driver driver(puzzle.layout);
        driver.key("Ctrl+0");
        QVERIFY(!driver.canvas().visibleArea().contains(298, 1));
        clickProblem(driver, 0, ProblemsModel::Show);
        QVERIFY(driver.canvas().visibleArea().contains(298, 1));
    }

    void aQuickFixIsOneUndoStep()
    {
        const Layout broken = loadCase("key-behind-own-door");
        Driver driver(broken);
        QCOMPARE(problemText(driver, 0, ProblemsModel::Fix), "Move the key");
        clickProblem(driver, 0, ProblemsModel::Fix);
        QCOMPARE(verdictShown(driver), "Solvable");
        driver.key("Ctrl+Z");
        QVERIFY(driver.layout() == broken && !driver.document().isModified());
    }

    void problemsCanBeMendedFromTheKeyboard()
    {
        Driver driver(loadCase("way-round-the-lock"));
        QCOMPARE(verdictShown(driver), "Solvable, 1 warning");
        driver.key("F8");
        driver.key("Alt+Return");
        QCOMPARE(verdictShown(driver), "Solvable");
    }

    void aPlaytestIsSafeFromQuickFixes()
    {
        Driver driver(loadCase("only-by-secret"));
        driver.key("F5");
        clickProblem(driver, 0, ProblemsModel::Fix);
        QVERIFY(!driver.document().isModified());
        driver.key("F5");
        clickProblem(driver, 0, ProblemsModel::Fix);
        QVERIFY(driver.document().isModified());
    }

    void eachOverlayComesAndGoes_data()
    {
        QTest::addColumn<QString>("shortcut");
        QTest::addColumn<Cell>("cell");
        QTest::newRow("route") << "Ctrl+1" << Cell{6, 1};
        QTest::newRow("keyLinks") << "Ctrl+2" << Cell{7, 0};
        QTest::newRow("distance") << "Ctrl+3" << Cell{2, 5};
        QTest::newRow("keyAreas") << "Ctrl+4" << Cell{8, 2};
    }

    void eachOverlayComesAndGoes()
    {
        QFETCH(QString, shortcut);
        QFETCH(Cell, cell);
        Driver driver(loadCase("three-small-keys-and-a-boss"));
        const QImage plain = pictureOfCell(driver, cell);
        driver.key(shortcut);
        QVERIFY(pictureOfCell(driver, cell) != plain);
        QTest::mouseClick(&driver.find(QStringLiteral("overlay.") + QTest::currentDataTag()), Qt::LeftButton);
        QCOMPARE(pictureOfCell(driver, cell), plain);
    }

    void eachTabHasItsOwnVerdict()
    {
        Driver driver(loadCase("wasted-small-key"));
        driver.key("Ctrl+3");
        clickProblem(driver, 0, ProblemsModel::Show);
        driver.shell().openUntitled(Layout({8, 8}));
        QCOMPARE(verdictShown(driver), "2 warnings");
        driver.key("Ctrl+W");
        QCOMPARE(verdictShown(driver), "Solvable, 1 error");
        driver.key("F8");
        driver.key("Ctrl+W");
        QVERIFY(!driver.shell().workspace().document());
    }

    void aMapWithoutRoomsOffersNoFixThatNeedsOne()
    {
        Driver driver(Layout({8, 8}));
        QVERIFY(problemText(driver, 0).contains("no start"));
        QCOMPARE(problemText(driver, 0, ProblemsModel::Fix), "");
        clickProblem(driver, 0, ProblemsModel::Fix);
        QVERIFY(!driver.find<ProblemsPanel>().canFix());
    }
};

UNDERCROFT_SUITE(ProblemsTest)

} // namespace undercroft

#include "problems_test.moc"
