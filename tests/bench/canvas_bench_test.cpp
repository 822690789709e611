#include "core/generate/generate.h"
#include "core/model/upkeep.h"
#include "tests/support/suite.h"
#include "ui/canvas/canvas.h"
#include "ui/document/document.h"

#include <ctime>

namespace undercroft {
namespace {

/// A canvas of 1920 x 1080 on the default preset.
struct BenchView {
    explicit BenchView(int side) : document(map(side))
    {
        canvas.resize(1920, 1080);
        canvas.show();
        QCoreApplication::processEvents();
    }

    static const Layout& map(int side)
    {
        static std::map<int, Layout> made;
        if (!made.contains(side))
            made.emplace(side, generate(Layout({side, side}), {.seed = Seed{1}}).value().layout);
        return made.at(side);
    }

    /// Reports the processor time of a step and its repaint: the median as the result, the worst beside it.
    template <typename Step>
    void measure(Step step)
    {
        canvas.viewport()->repaint();
        std::vector<double> times;
        for (int frame = 0; frame < 60; ++frame) {
            const std::clock_t start = std::clock();
            step(frame);
            canvas.viewport()->repaint();
            times.push_back(1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
        }
        std::ranges::sort(times);
        qInfo("median %.2f ms, worst %.2f ms", times[times.size() / 2], times.back());
        QTest::setBenchmarkResult(times[times.size() / 2], QTest::WalltimeMilliseconds);
    }

    Document document;
    Canvas canvas{document};
};

void addZoomRows()
{
    QTest::addColumn<int>("side");
    QTest::addColumn<double>("pixels");
    for (const int side : {1024, 4096}) {
        for (const double pixels : {0.25, 0.5, 0.9, 2.0, 3.0, 4.0, 5.0, 7.0, 12.0, 16.0, 64.0})
            QTest::addRow("%d at %g px", side, pixels) << side << pixels;
    }
}

void addSizeRows()
{
    QTest::addColumn<int>("side");
    for (const int side : {256, 1024, 4096})
        QTest::addRow("%d", side) << side;
}

} // namespace

class CanvasBenchmark : public QObject {
    Q_OBJECT

private slots:
    void repaintWholeMap_data() { addSizeRows(); }
    void repaintWholeMap()
    {
        QFETCH(int, side);
        BenchView(side).measure([](int) {});
    }

    void repaintAt16Pixels_data() { addSizeRows(); }
    void repaintAt16Pixels()
    {
        QFETCH(int, side);
        BenchView view(side);
        view.canvas.zoomActual();
        view.measure([](int) {});
    }

    /// A brisk drag, there and back.
    void pan_data() { addZoomRows(); }
    void pan()
    {
        QFETCH(int, side);
        QFETCH(double, pixels);
        BenchView view(side);
        view.canvas.setCellPixels(pixels);
        view.measure([&](int frame) { view.canvas.panBy(QPoint(48, 27) * (frame < 20 ? 1 : -1)); });
    }

    /// Nothing is cached, as after a zoom or a jump.
    void paintAfresh_data() { addZoomRows(); }
    void paintAfresh()
    {
        QFETCH(int, side);
        QFETCH(double, pixels);
        BenchView view(side);
        view.canvas.setCellPixels(pixels);
        view.measure([&](int frame) { view.canvas.setGridVisible(frame % 2 == 1); });
    }

    void previewADab_data() { addSizeRows(); }
    void previewADab()
    {
        QFETCH(int, side);
        BenchView view(side);
        view.canvas.zoomActual();
        view.measure([&](int frame) {
            Layout draft = view.document.layout();
            clearCells(draft, CellSet(Rect{side / 2 - 30 + frame, side / 2, 3, 3}));
            view.document.preview(std::move(draft));
        });
    }
};

UNDERCROFT_SUITE(CanvasBenchmark)

} // namespace undercroft

#include "canvas_bench_test.moc"
