#include "tests/bench/window/timed_window.h"
#include "ui/canvas/canvas.h"
#include "ui/render/outline.h"

#include <QAction>
#include <QElapsedTimer>

namespace undercroft {

/// The everyday steps with their repaint, which should cost the same on any size of map.
class WindowStepsBenchmark : public QObject {
    Q_OBJECT

    /// For each step, and each side of a map.
    using Times = std::map<QString, std::map<int, std::vector<double>>>;
    Times m_wall;
    Times m_thread;

    static std::vector<Room> roomsToEdit(const Layout& layout)
    {
        constexpr std::size_t wanted = 11;
        std::vector<Room> rooms;
        for (const RoomHandle handle : layout.roomsIn(Rect{60, 60, 140, 140})) {
            if (layout[handle].isGrown() && rooms.size() < wanted)
                rooms.push_back(layout[handle]);
        }
        return rooms;
    }

    /// From the event until its result is painted. The driver's own waits would add their sleeps.
    void time(Driver& driver, const QString& name, const std::function<void()>& step)
    {
        awaitBackground(driver);
        QElapsedTimer wall;
        wall.start();
        const double before = threadMilliseconds();
        step();
        while (driver.document().job().isRunning())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents();
        const int side = driver.layout().size().width;
        m_thread[name][side].push_back(threadMilliseconds() - before);
        m_wall[name][side].push_back(double(wall.nsecsElapsed()) / 1e6);
    }

    void timeSteps(int side)
    {
        Driver driver(generatedMap(side));
        prepareForTiming(driver);
        driver.canvas().zoomActual();
        for (const Room& room : roomsToEdit(driver.layout())) {
            const Cell top = room.cells.first();
            driver.canvas().centreOn(centreOf(top));
            driver.command("tool.brush");
            driver.document().setSelection({.rooms = {room.id}});
            driver.press(top);
            time(driver, "Brush step", [&] { driver.hover(top - Cell{0, 2}); });
            driver.release(top - Cell{0, 2});
            driver.command("tool.select");
            time(driver, "Move", [&] { driver.shell().action("edit.nudgeRight")->trigger(); });
            time(driver, "Reroll", [&] { driver.shell().action("generate.reroll")->trigger(); });
            time(driver, "Undo", [&] { driver.shell().action("edit.undo")->trigger(); });
        }
    }

    static void print(const QString& heading, const Times& steps)
    {
        TimingTable table(heading);
        for (const auto& [name, bySide] : steps) {
            std::map<int, double> medians;
            for (const auto& [side, times] : bySide) {
                medians[side] = medianOf(times);
                table.set(name, toText(side) + "²", medians[side]);
            }
            table.set(name, "4096² over 256²", medians[4096] / medians[256]);
            table.set(name, "Target", "2 times, 16 ms");
        }
        table.print();
    }

private slots:
    void stepsWithTheirRepaint()
    {
        for (const int side : {256, 1024, 4096})
            timeSteps(side);
        print("With its repaint, wall ms", m_wall);
        print("The interface thread's share, ms", m_thread);
    }
};

UNDERCROFT_SUITE(WindowStepsBenchmark)

} // namespace undercroft

#include "window_steps_bench_test.moc"
