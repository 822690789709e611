#include "tests/bench/window/timed_window.h"
#include "ui/canvas/canvas.h"

#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>

namespace undercroft {

/// Looking at a layout through the window: zooms, overlays, panels, the playtest and the theme.
class WindowViewsBenchmark : public QObject {
    Q_OBJECT

    StallTable m_stalls;

    static void zoomThroughEveryStep(TimedWindow& window)
    {
        window.command("view.fit");
        while (window.canvas().cellPixels() < 32)
            window.command("view.zoomIn");
        window.command("view.fit");
    }

private slots:
    void overlays_data() { addWorkloadRows(); }
    void overlays()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        window.time("Zoom", [&] { zoomThroughEveryStep(window); });
        for (const QString overlay : {"route", "keyLinks", "distance", "keyAreas"}) {
            window.time("Overlay: " + overlay, [&] {
                window.command("view.overlay." + overlay);
                window.waitForBackground();
                zoomThroughEveryStep(window);
                window.command("view.overlay." + overlay);
            });
        }
        for (const QString tool : {"gate", "links", "subregion"}) {
            window.time("Zoom with the tool: " + tool, [&] {
                window.command("tool." + tool);
                window.waitForBackground();
                zoomThroughEveryStep(window);
            });
        }
        window.command("tool.select");
        window.command("edit.selectAll");
        window.time("Zoom with all selected", [&] { zoomThroughEveryStep(window); });
    }

    void panels_data() { addWorkloadRows(); }
    void panels()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        window.time("Next problem", [&] { window.command("problems.next"); });
        window.command("edit.cancel");
        window.time("Filter the outline", [&] {
            window.enter(window.find("outlineFilter"), "a");
            window.waitForBackground();
            window.enter(window.find("outlineFilter"), "");
        });
        window.time("Select the whole outline", [&] {
            window.find("outlineView").setFocus();
            window.key("Home");
            window.key("Shift+End");
        });
        window.selectMiddleRoom();
        for (const QDockWidget* dock : window.window().findChildren<QDockWidget*>()) {
            const QString id = dock->objectName().section(u'.', 1);
            window.time("Panel: " + id, [&] {
                window.command("view.panel." + id);
                window.command("view.panel." + id);
            });
        }
        for (const QString id : {"file.new", "help.shortcuts", "help.about"}) {
            window.onNextDialog([](QWidget& dialog) { dialog.close(); });
            window.time("Small dialogs", [&] { window.command(id); });
        }
        window.time("Command palette", [&] { window.command("help.palette"); });
        QApplication::activePopupWidget()->close();
        window.time("Reset panels", [&] { window.command("view.resetPanels"); });
        for (int change = 0; change < 2; ++change)
            window.time("Change the theme", [&] { window.command("view.lightTheme"); });
    }

    void playtest_data() { addWorkloadRows(); }
    void playtest()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        window.time("Playtest: start", [&] { window.command("play.start"); });
        window.time("Playtest: step", [&] {
            for (const char* arrow : {"Right", "Down", "Left", "Up"})
                window.key(arrow);
        });
        window.time("Playtest: zoom", [&] { zoomThroughEveryStep(window); });
        window.time("Playtest: click far away", [&] { window.click(window.floor()); });
        window.time("Playtest: stop", [&] { window.command("play.start"); });
    }

    void cleanupTestCase() { m_stalls.print(); }
};

UNDERCROFT_SUITE(WindowViewsBenchmark)

} // namespace undercroft

#include "window_views_bench_test.moc"
