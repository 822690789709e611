#include "tests/bench/window/timed_window.h"
#include "ui/canvas/canvas.h"
#include "ui/document/recovery.h"
#include "ui/render/outline.h"

namespace undercroft {

/// The everyday steps with their repaint, which should cost the same on any size of map.
class WindowStepsBenchmark : public QObject {
    Q_OBJECT

    std::map<QString, std::map<int, std::vector<double>>> m_times;

    static std::vector<Room> roomsToEdit(const Layout& layout)
    {
        constexpr std::size_t wanted = 25;
        std::vector<Room> rooms;
        for (const RoomHandle handle : layout.roomsIn(Rect{60, 60, 140, 140})) {
            if (layout[handle].isGrown() && rooms.size() < wanted)
                rooms.push_back(layout[handle]);
        }
        return rooms;
    }

    void timeSteps(int side)
    {
        Driver driver(generatedMap(side));
        driver.document().disconnect(&Autosaver::of(driver.document()));
        driver.window().resize(1920, 1080);
        driver.canvas().zoomActual();
        const auto time = [&](const QString& name, const std::function<void()>& step) {
            QCoreApplication::processEvents();
            const double before = threadMilliseconds();
            step();
            QCoreApplication::processEvents();
            m_times[name][side].push_back(threadMilliseconds() - before);
        };
        for (const Room& room : roomsToEdit(driver.layout())) {
            const Cell floor = room.cells.runs()[room.cells.runs().size() / 2].rect().centre();
            driver.canvas().centreOn(centreOf(floor));
            driver.command("tool.brush");
            driver.document().setSelection({.rooms = {room.id}});
            driver.press(room.cells.first());
            time("Brush step", [&] { driver.hover(room.cells.first() - Cell{0, 2}); });
            driver.release(room.cells.first() - Cell{0, 2});
            driver.command("tool.select");
            time("Move", [&] { driver.key("Right"); });
            time("Reroll", [&] { driver.key("R"); });
            time("Undo", [&] { driver.key("Ctrl+Z"); });
        }
    }

private slots:
    void stepsWithTheirRepaint()
    {
        for (const int side : {256, 1024, 4096})
            timeSteps(side);
        TimingTable table("With its repaint, median ms on the interface thread");
        for (auto& [name, bySide] : m_times) {
            std::map<int, double> medians;
            for (auto& [side, times] : bySide) {
                std::ranges::sort(times);
                table.set(name, toText(side) + "²", medians[side] = times[times.size() / 2]);
            }
            table.set(name, "4096² over 256²", medians[4096] / medians[256]);
            table.set(name, "Target", "2 times, 16 ms");
        }
        table.print();
    }
};

UNDERCROFT_SUITE(WindowStepsBenchmark)

} // namespace undercroft

#include "window_steps_bench_test.moc"
