#include "tests/bench/window/timed_window.h"

#include <QAbstractButton>
#include <QComboBox>

namespace undercroft {

/// The generators through the window: each command, preset and assist.
class WindowGeneratorsBenchmark : public QObject {
    Q_OBJECT

    StallTable m_stalls;

    static void tune(TimedWindow& window, const QString& id)
    {
        window.command(id);
        window.waitForBackground();
        window.key("Return");
        if (window.shell().tools().isTakenOver())
            window.command("edit.cancel");
    }

private slots:
    void commands_data() { addWorkloadRows(); }
    void commands()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        window.timeEdit("Generate", [&] { window.command("generate.all"); });
        window.timeEdit("Connect", [&] { window.command("generate.connect"); });
        window.timeEdit("Populate", [&] { window.command("generate.populate"); });
        window.timeEdit("Add loops", [&] { tune(window, "generate.loops"); });
        window.selectMiddleRoom();
        window.timeEdit("Separate", [&] { tune(window, "generate.separate"); });
    }

    void scatter_data() { addWorkloadRows(); }
    void scatter()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        for (const QString lastKey : {"Escape", "Return"}) {
            window.timeEdit("Watch scatter", [&] {
                window.command("generate.watchScatter");
                window.waitForBackground();
                QTest::qWait(200);
                window.key(lastKey);
            });
        }
    }

    void variations_data() { addWorkloadRows(); }
    void variations()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        const auto takeFirst = [&] {
            window.command("generate.variations");
            window.waitForBackground();
            if (auto* first = window.window().findChild<QAbstractButton*>("variation1"))
                first->click();
            window.settle();
            window.command("view.panel.variations");
        };
        window.timeEdit("Variations of the map", takeFirst);
        window.selectMiddleRoom();
        window.timeEdit("Variations of a room", takeFirst);
    }

    void presets_data() { addWorkloadRows(); }
    void presets()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        auto& presets = window.find<QComboBox>("preset");
        for (int preset = 0; preset < presets.count(); ++preset) {
            window.timeEdit("Choose any preset", [&] {
                presets.setCurrentIndex(preset);
                emit presets.activated(preset);
                // What arrives on the other maps is timed by `commands`.
                if (workload <= Workload::Large)
                    window.command("generate.all");
            });
        }
    }

    void cleanupTestCase() { m_stalls.print(); }
};

UNDERCROFT_SUITE(WindowGeneratorsBenchmark)

} // namespace undercroft

#include "window_generators_bench_test.moc"
