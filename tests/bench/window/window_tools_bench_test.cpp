#include "core/generate/shapes/shape.h"
#include "tests/bench/window/timed_window.h"
#include "ui/canvas/canvas.h"

namespace undercroft {

/// Every tool through the window: a click and a short drag close up, and a drag across the whole map.
class WindowToolsBenchmark : public QObject {
    Q_OBJECT

    StallTable m_stalls;

    static bool places(const ToolEntry& tool)
    {
        return std::ranges::count(shapeTable(), ShapeName::fromText(tool.id), &Shape::name) > 0;
    }

    static QString rowOf(const ToolEntry& tool) { return places(tool) ? "Place, any shape" : tool.label; }

    /// Drags begin on floor, where a room is placed only by carving.
    static Qt::KeyboardModifiers modifiersFor(const ToolEntry& tool)
    {
        return places(tool) ? Qt::AltModifier : Qt::NoModifier;
    }

    /// The stamp holds a room, and the brushes paint one.
    static void takeUp(TimedWindow& window, const ToolEntry& tool)
    {
        window.selectMiddleRoom();
        if (tool.id == u"stamp") {
            window.command("edit.copy");
            window.waitForBackground();
            window.command("edit.paste");
            window.waitForBackground();
        } else {
            window.command("tool." + tool.id);
        }
    }

private slots:
    void closeUp_data() { addWorkloadRows(); }
    void closeUp()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        const Cell floor = window.floor();
        window.zoomIn();
        for (const ToolEntry& tool : window.shell().tools().entries()) {
            window.timeEdit(rowOf(tool), [&] {
                takeUp(window, tool);
                window.drag(floor, floor + Cell{12, 7}, modifiersFor(tool));
                window.click(floor - Cell{9, 5});
            });
        }
    }

    void acrossTheMap_data() { addWorkloadRows(); }
    void acrossTheMap()
    {
        QFETCH(const Workload, workload);
        TimedWindow window(m_stalls, workload);
        const Cell farCorner{window.layout().size().width - 3, window.layout().size().height - 3};
        for (const ToolEntry& tool : window.shell().tools().entries()) {
            window.timeEdit(rowOf(tool) + ", across the map", [&] {
                takeUp(window, tool);
                window.drag(window.floor(), farCorner, modifiersFor(tool));
            });
        }
    }

    void cleanupTestCase() { m_stalls.print(); }
};

UNDERCROFT_SUITE(WindowToolsBenchmark)

} // namespace undercroft

#include "window_tools_bench_test.moc"
