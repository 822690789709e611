#include "core/edit/picking.h"
#include "tests/support/suite.h"
#include "tests/ui/support/showcase.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/marks.h"
#include "ui/document/document.h"
#include "ui/render/map_style.h"
#include "ui/render/outline.h"
#include "ui/render/tile_cache.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QProcess>

namespace undercroft {
namespace {

/// A canvas at an odd place in a window, as it is among bars and docks, with an input that keeps notes.
struct Stage : CanvasInput {
    explicit Stage(Layout layout = showcase()) : document(std::move(layout))
    {
        window.resize(703, 505);
        canvas.setGeometry(43, 37, 640, 440);
        canvas.setInput(this);
        window.show();
    }

    void press(const Pointer& pointer) override { presses.push_back(pointer); }
    void move(const Pointer& pointer) override { lastMove = pointer; }
    void release(const Pointer& /*pointer*/) override { ++releases; }

    void mouse(QEvent::Type type, QPointF at, Qt::MouseButton button, Qt::MouseButtons held) const
    {
        QMouseEvent event(type, at, at, button, held, {});
        QApplication::sendEvent(canvas.viewport(), &event);
    }
    void drag(Qt::MouseButton button, QPointF from, QPointF to) const
    {
        mouse(QEvent::MouseButtonPress, from, button, button);
        mouse(QEvent::MouseMove, to, {}, button);
        mouse(QEvent::MouseButtonRelease, to, button, {});
    }
    void wheel(QPointF at, QPoint pixels, QPoint angle, Qt::ScrollPhase phase = {},
               Qt::KeyboardModifiers modifiers = {}) const
    {
        QWheelEvent event(at, at, pixels, angle, {}, modifiers, phase, false);
        QApplication::sendEvent(canvas.viewport(), &event);
    }
    QImage picture() { return window.grab().toImage(); }
    QColor colourAt(QPointF cells)
    {
        return picture().pixelColor(
            ((canvas.viewportPoint(cells) + canvas.pos()) * canvas.devicePixelRatio()).toPoint());
    }

    Document document;
    QWidget window;
    Canvas canvas{document, &window};
    std::vector<Pointer> presses;
    Pointer lastMove;
    int releases = 0;
};

struct FillingOverlay : Overlay {
    explicit FillingOverlay(QColor fill) : colour(fill) {}
    void paint(QPainter& painter, Rect /*visible*/, double /*cellPixels*/) override
    {
        painter.fillRect(QRectF(5, 5, 1, 1), colour);
    }
    QColor colour;
};

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void itOpensWithTheWholeMapInView()
    {
        for (const Size size : {Size{24, 12}, Size{4096, 4096}, Size{1, 1}, Size{3, 900}}) {
            const Stage stage{Layout(size)};
            QVERIFY(stage.canvas.visibleArea().contains(toQRectF(stage.document.layout().bounds())));
        }
    }

    void clicksHitWhatIsDrawnAndLinesAreCrisp()
    {
        Stage stage;
        Canvas& canvas = stage.canvas;
        FillingOverlay overlay(Qt::magenta);
        canvas.addOverlay(&overlay, Overlay::Depth::Player);
        const double ratio = canvas.devicePixelRatio();
        for (const double pixels : {16.0, 21.3, 37.0}) {
            canvas.setCellPixels(pixels);
            canvas.centreOn({6.3, 5.1});
            canvas.panBy({1, 3});
            const QImage picture = stage.picture();
            const QPoint middle = ((canvas.viewportPoint({5.5, 5.5}) + canvas.pos()) * ratio).toPoint();
            const auto positionOf = [&](QPoint pixel) {
                const QPointF point = (pixel + QPointF(0.5, 0.5)) / ratio - canvas.pos();
                stage.drag(Qt::LeftButton, point, point);
                return stage.presses.back().position;
            };
            for (int offset = -60; offset <= 60; ++offset) {
                for (const QPoint pixel : {middle + QPoint(offset, 0), middle + QPoint(0, offset)})
                    QCOMPARE(cellUnder(positionOf(pixel)) == Cell(5, 5), qGreen(picture.pixel(pixel)) < 8);
            }
            // Across the wall at x = 2, nothing is a blend, and the ink lies on the edge.
            const MapStyle& style = canvas.mapStyle();
            const int wall = qRound((canvas.viewportPoint({2, 0}).x() + canvas.x()) * ratio);
            const QList<QColor> pure{style.rim, style.ink,
                                     style.floorIn(stage.document.layout().subregions().at({}))};
            for (int offset = -5; offset <= 5; ++offset)
                QVERIFY(pure.contains(picture.pixelColor(wall + offset, middle.y())));
            QCOMPARE(picture.pixelColor(wall - 1, middle.y()), style.ink);
            QCOMPARE(picture.pixelColor(wall, middle.y()), style.ink);
        }
        canvas.removeOverlay(&overlay);
    }

    void theSameHoldsAtEveryDisplayScale()
    {
        for (const char* scale : {"1.25", "1.5", "2"}) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_SCALE_FACTOR", scale);
            QProcess test;
            test.setProcessEnvironment(environment);
            test.start(QCoreApplication::applicationFilePath(),
                       {"canvas_test", "clicksHitWhatIsDrawnAndLinesAreCrisp"});
            QVERIFY(test.waitForFinished());
            QVERIFY2(test.exitStatus() == QProcess::NormalExit && test.exitCode() == 0,
                     scale + test.readAllStandardOutput());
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

    void itShowsSelectionsPreviewsAndThePalette()
    {
        Stage stage;
        stage.document.setSelection({.rooms = {RoomId("b")}});
        QCOMPARE(stage.colourAt({9, 6.5}), stage.canvas.mapStyle().selection);

        stage.document.setSelection({.subregions = {SubregionId("east")}});
        QVERIFY(stage.colourAt({9, 6.5}) != stage.canvas.mapStyle().selection);
        QCOMPARE(stage.colourAt({17.02, 10}), stage.canvas.mapStyle().selection);

        const QColor rock = stage.colourAt({15.5, 9.5});
        Layout draft = stage.document.layout();
        draft.add(Room{.id = RoomId("new"), .cells = CellSet(Rect{15, 9, 1, 1})});
        stage.document.preview(draft);
        QVERIFY(stage.colourAt({15.5, 9.5}) != rock);
        stage.document.endPreview();
        QCOMPARE(stage.colourAt({15.5, 9.5}), rock);

        stage.canvas.setPalette(QPalette(Qt::black));
        QVERIFY(stage.colourAt({15.5, 9.5}).lightness() < 60);
        stage.canvas.setPalette(QPalette(Qt::white));
        QVERIFY(stage.colourAt({15.5, 9.5}).lightness() > 160);
    }

    void aLargeSelectionIsOutlinedInTheBackground()
    {
        Document document(roomLattice({256, 256}));
        Canvas canvas(document);
        canvas.show();
        const QImage plain = canvas.grab().toImage();
        const int painted = canvas.tiles().paintedCount();
        document.setSelection(everything(document.layout()));
        canvas.grab();
        QCOMPARE(canvas.tiles().paintedCount(), painted);
        QTRY_VERIFY(canvas.grab().toImage() != plain);
        document.setSelection({});
        QCOMPARE(canvas.grab().toImage(), plain);
    }

    void aMapLongStaircaseIsMarkedAllAlong()
    {
        constexpr int side = 4096;
        constexpr double cellPixels = 0.125;
        std::vector<Run> runs(side);
        for (int y = 0; y < side; ++y)
            runs[y] = {y, y, y + 2};
        QImage image(QSize(side, side) * cellPixels, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        painter.scale(cellPixels, cellPixels);
        painter.setPen(pixelPen(Qt::white, 1.5, cellPixels));
        paintCellSet(painter, CellSet::fromRuns(runs), {0, 0, side, side}, cellPixels);
        for (int along = 0; along < image.width(); ++along)
            QVERIFY(image.pixelColor(along, along) != Qt::black);
        QCOMPARE(image.pixelColor(100, 110), Qt::black);
    }

    void aRefusalIsShownWithItsCellUntilTheNextEdit()
    {
        Stage stage;
        const QColor plain = stage.colourAt({6.5, 2.5});
        stage.document.apply("Place", refusal("No room <here>", Cell{6, 2}));
        QCOMPARE(stage.canvas.message(), "No room <here>");
        QVERIFY(stage.colourAt({6.5, 2.5}).green() < plain.green() - 50);
        Layout renamed = stage.document.layout();
        renamed.editSettings().name = "Crypt";
        stage.document.apply("Rename", Outcome{renamed});
        QVERIFY(stage.canvas.message().isEmpty());
        QCOMPARE(stage.colourAt({6.5, 2.5}), plain);
    }
};

UNDERCROFT_SUITE(CanvasTest)

} // namespace undercroft

#include "canvas_test.moc"
