#include "tests/bench/window/timed_window.h"
#include "ui/canvas/canvas.h"
#include "ui/render/outline.h"

namespace undercroft {

/// The frames of a canvas of 1920 x 1080, without the copy to a screen. Times are the interface thread's,
/// which shares new tiles with any idle core.
class CanvasBenchmark : public QObject {
    Q_OBJECT

    struct View {
        explicit View(Workload workload) : document(layoutOf(workload))
        {
            canvas.resize(1920, 1080);
            canvas.show();
            QCoreApplication::processEvents();
        }

        /// The processor time of each of `count` steps with its repaint, from least to most.
        std::vector<double> frames(int count, const std::function<void(int frame)>& step) const
        {
            canvas.viewport()->repaint();
            std::vector<double> times;
            for (int frame = 0; frame < count; ++frame) {
                const double start = threadMilliseconds();
                step(frame);
                canvas.viewport()->repaint();
                times.push_back(threadMilliseconds() - start);
            }
            std::ranges::sort(times);
            return times;
        }

        double median(const std::function<void(int frame)>& step) const { return medianOf(frames(7, step)); }

        Document document;
        Canvas canvas{document};
    };

    static constexpr std::array zooms{0.25, 0.5, 0.9, 2.0, 4.0, 5.0, 7.0, 12.0, 16.0, 64.0};
    TimingTable m_table{"A frame, ms"};

private slots:
    void repaint_data() { addWorkloadRows(); }
    void repaint()
    {
        QFETCH(const Workload, workload);
        View view(workload);
        m_table.set("Repaint the whole map", nameOf(workload), view.median([](int) {}));
        view.canvas.zoomActual();
        m_table.set("Repaint at 16 px", nameOf(workload), view.median([](int) {}));
    }

    /// A brisk drag onto new ground.
    void pan_data() { addWorkloadRows(); }
    void pan()
    {
        QFETCH(const Workload, workload);
        View view(workload);
        double worst = 0;
        for (const double pixels : zooms) {
            view.canvas.setCellPixels(pixels);
            view.canvas.centreOn(toQRectF(view.document.layout().bounds()).center());
            worst = std::max(worst, view.frames(20, [&](int) { view.canvas.panBy({48, 27}); }).back());
        }
        m_table.set("Pan: the worst at any zoom", nameOf(workload), worst);
    }

    /// As after a zoom or a jump.
    void paintAfresh_data() { addWorkloadRows(); }
    void paintAfresh()
    {
        QFETCH(const Workload, workload);
        View view(workload);
        for (const double pixels : zooms) {
            view.canvas.setCellPixels(pixels);
            m_table.set(filled("Nothing cached, %1 px", QString::number(pixels)), nameOf(workload),
                        view.median([&](int frame) { view.canvas.setGridVisible(frame % 2 == 1); }));
        }
    }

    void cleanupTestCase() { m_table.print(); }
};

UNDERCROFT_SUITE(CanvasBenchmark)

} // namespace undercroft

#include "canvas_bench_test.moc"
