#include "tests/support/suite.h"
#include "tests/ui/canvas/stage.h"
#include "ui/render/outline.h"

namespace undercroft {

/// Panning and zooming.
class MapViewTest : public QObject {
    Q_OBJECT

private slots:
    void itOpensWithTheWholeMapInView()
    {
        for (const Size size : {Size{24, 12}, Size{4096, 4096}, Size{1, 1}, Size{3, 900}}) {
            const Stage stage{Layout(size)};
            QVERIFY(stage.canvas.visibleArea().contains(toQRectF(stage.document.layout().bounds())));
        }
    }

    void middleAndSpaceDragsPanAndDoNotReachTheTool()
    {
        Stage stage;
        const QPointF before = stage.canvas.viewportPoint({});
        stage.drag(Qt::MiddleButton, {100, 100}, {130, 80});
        QTest::keyPress(&stage.canvas, Qt::Key_Space);
        stage.drag(Qt::LeftButton, {100, 100}, {105, 107});
        QTest::keyRelease(&stage.canvas, Qt::Key_Space);
        QCOMPARE(stage.canvas.viewportPoint({}) - before, QPointF(35, -13));
        QVERIFY(stage.presses.empty() && stage.releases == 0);
        stage.drag(Qt::LeftButton, {100, 100}, {105, 107});
        QCOMPARE(stage.releases, 1);
    }

    void wheelAndPinchZoomAtTheCursor()
    {
        Stage stage;
        const QPointF at(150, 200);
        const QPointF cells = stage.canvas.mapPoint(at);
        const double start = stage.canvas.cellPixels();
        stage.wheel(at, {}, {0, 120});
        const double wheeled = stage.canvas.cellPixels();
        QVERIFY(wheeled > start);
        // Each step alone is too small to change the rounded zoom.
        for (int step = 0; step < 30; ++step) {
            QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, at,
                                      at, at, 0.005, {});
            QApplication::sendEvent(stage.canvas.viewport(), &pinch);
        }
        QVERIFY(stage.canvas.cellPixels() > wheeled * 1.1);
        QVERIFY((stage.canvas.viewportPoint(cells) - at).manhattanLength() < 4);
    }

    void aLongZoomEndsOnTheCellWhereItBegan()
    {
        Stage stage{Layout({4096, 4096})};
        const QPointF at(251, 203);
        const QPointF cells = stage.canvas.mapPoint(at);
        for (int notch = 0; notch < 25; ++notch)
            stage.wheel(at, {}, {0, 120});
        QVERIFY(stage.canvas.cellPixels() > 16);
        QVERIFY((stage.canvas.mapPoint(at) - cells).manhattanLength() < 0.1);
    }

    void aTouchpadScrollPansUnlessControlIsDown()
    {
        Stage stage;
        const QPointF before = stage.canvas.viewportPoint({});
        const double zoom = stage.canvas.cellPixels();
        stage.wheel({50, 50}, {0, -9}, {0, -18}, Qt::ScrollUpdate);
        stage.wheel({50, 50}, {4, 0}, {8, 0});
        QCOMPARE(stage.canvas.viewportPoint({}) - before, QPointF(4, -9));
        QCOMPARE(stage.canvas.cellPixels(), zoom);
        stage.wheel({50, 50}, {0, 60}, {0, 120}, Qt::ScrollUpdate, Qt::ControlModifier);
        QVERIFY(stage.canvas.cellPixels() > zoom);
    }

    void theMapCannotBePannedOutOfSight()
    {
        Stage stage;
        stage.canvas.panBy({5000, -5000});
        QVERIFY(stage.canvas.visibleArea().intersects(toQRectF(stage.document.layout().bounds())));
    }

    void theToolFollowsTheViewAndModifiersUnderAStillMouse()
    {
        Stage stage;
        stage.canvas.zoomActual();
        stage.mouse(QEvent::MouseMove, stage.canvas.viewportPoint({5.5, 5.5}), {}, {});
        stage.canvas.panBy({-32, 0});
        QCOMPARE(stage.lastMove.cell, Cell(7, 5));
        QCOMPARE(stage.canvas.hoveredCell(), Cell(7, 5));
        QTest::keyPress(&stage.canvas, Qt::Key_Alt);
        QCOMPARE(stage.lastMove.modifiers, Qt::AltModifier);
        QTest::keyRelease(&stage.canvas, Qt::Key_Alt);
        QCOMPARE(stage.lastMove.modifiers, Qt::NoModifier);
    }

    void aDragPastTheEdgeScrolls()
    {
        Stage stage{Layout({500, 500})};
        stage.canvas.zoomActual();
        const double left = stage.canvas.visibleArea().left();
        stage.mouse(QEvent::MouseButtonPress, {600, 200}, Qt::LeftButton, Qt::LeftButton);
        stage.mouse(QEvent::MouseMove, {700, 200}, {}, Qt::LeftButton);
        QTRY_VERIFY(stage.canvas.visibleArea().left() > left + 2);
    }

    void revealMovesOnlyWhenItMust()
    {
        Stage stage{Layout({2000, 2000})};
        stage.canvas.reveal({1500, 20, 8, 8});
        QCOMPARE(stage.canvas.cellPixels(), Canvas::actualCellPixels);
        const QRectF view = stage.canvas.visibleArea();
        QVERIFY(view.contains(QRectF(1500, 20, 8, 8)));
        stage.canvas.reveal({1497, 22, 2, 2});
        QCOMPARE(stage.canvas.visibleArea(), view);
        stage.canvas.reveal({0, 0, 300, 300});
        QVERIFY(stage.canvas.visibleArea().contains(QRectF(0, 0, 300, 300)));
    }
};

UNDERCROFT_SUITE(MapViewTest)

} // namespace undercroft

#include "map_view_test.moc"
