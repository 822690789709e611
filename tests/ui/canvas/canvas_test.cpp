#include "core/edit/picking.h"
#include "tests/support/suite.h"
#include "tests/ui/canvas/stage.h"
#include "ui/canvas/marks.h"
#include "ui/render/map_style.h"
#include "ui/render/outline.h"
#include "ui/render/tile_cache.h"

#include <QPainter>
#include <QProcess>

namespace undercroft {
namespace {

struct FillingOverlay : Overlay {
    explicit FillingOverlay(QColor fill) : colour(fill) {}
    void paint(QPainter& painter, Rect /*visible*/, double /*cellPixels*/) override
    {
        painter.fillRect(QRectF(5, 5, 1, 1), colour);
    }
    QColor colour;
};

} // namespace

/// What the canvas shows, and where.
class CanvasTest : public QObject {
    Q_OBJECT

private slots:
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
            QVERIFY(test.waitForFinished(patienceMilliseconds));
            QVERIFY2(test.exitStatus() == QProcess::NormalExit && test.exitCode() == 0,
                     scale + test.readAllStandardOutput());
        }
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
