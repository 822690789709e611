#include "core/generate/shapes/shape.h"
#include "tests/bench/window/aimed_gestures.h"
#include "ui/canvas/canvas.h"

namespace undercroft {

/// Every tool through the window: a click and a short drag close up, and a drag across the whole map.
/// A cell is blank where the layout has nothing for the tool to work on.
class WindowToolsBenchmark : public QObject {
    Q_OBJECT

    StallTable m_stalls;

    static bool places(const ToolEntry& tool)
    {
        return std::ranges::contains(shapeTable(), ShapeName::fromText(tool.id), &Shape::name);
    }

    static QString rowOf(const ToolEntry& tool, Reach reach)
    {
        return (places(tool) ? "Place, any shape" : tool.label) +
               (reach == Reach::CloseUp ? "" : ", across the map");
    }

    /// The brushes paint the selected room. Drags begin on its floor, where a room is placed only by carving.
    static void timeUnaimed(TimedWindow& window, const ToolEntry& tool, Reach reach)
    {
        const Cell floor = window.floor();
        window.timeEdit(rowOf(tool, reach), [&] {
            window.selectMiddleRoom();
            window.command("tool." + tool.id);
            window.drag(floor, reach == Reach::CloseUp ? floor + Cell{12, 7} : window.farCorner(),
                        places(tool) ? Qt::AltModifier : Qt::NoModifier);
            if (reach == Reach::CloseUp)
                window.click(floor - Cell{9, 5});
        });
    }

    static void timeAimed(TimedWindow& window, const ToolEntry& tool, Reach reach)
    {
        const int before = window.document().history().position();
        if (const std::optional<Gesture> gesture = aimOf(tool.id)(window, reach)) {
            if (reach == Reach::CloseUp)
                window.canvas().centreOn(gesture->from.position);
            window.waitForBackground();
            const bool edited = window.timeEdit(rowOf(tool, reach), [&] {
                window.hover(gesture->from);
                window.waitForBackground();
                window.drag(gesture->from, gesture->to);
                if (reach == Reach::CloseUp)
                    window.click(gesture->from);
            });
            QVERIFY2(edited, qPrintable(tool.label + " changed nothing: " + window.message()));
        }
        window.document().goTo(before);
    }

    void timeEveryTool(Reach reach)
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        for (const ToolEntry& tool : window.shell().tools().entries()) {
            if (reach == Reach::CloseUp)
                window.zoomIn();
            else
                window.canvas().zoomToFit();
            window.waitForBackground();
            (aimOf(tool.id) ? timeAimed : timeUnaimed)(window, tool, reach);
        }
    }

private slots:
    void closeUp_data() { addWorkloadRows(); }
    void closeUp() { timeEveryTool(Reach::CloseUp); }
    void acrossTheMap_data() { addWorkloadRows(); }
    void acrossTheMap() { timeEveryTool(Reach::AcrossTheMap); }

    void cleanupTestCase() { m_stalls.print(); }
};

UNDERCROFT_SUITE(WindowToolsBenchmark)

} // namespace undercroft

#include "window_tools_bench_test.moc"
