#include "tests/bench/window/timed_window.h"

#include "ui/canvas/canvas.h"
#include "ui/document/autosaver.h"
#include "ui/document/export_queue.h"
#include "ui/document/live_check.h"
#include "ui/panels/outline/outline_panel.h"
#include "ui/render/outline.h"

#include <QAbstractEventDispatcher>
#include <QAction>
#include <QFile>

#include <chrono>
#include <ctime>

namespace undercroft {
namespace {

Cell floorNearTheMiddle(const Layout& layout)
{
    const Rect middle = Rect::of(layout.bounds().centre()).grown(24) & layout.bounds();
    const std::vector<RoomHandle> rooms = layout.roomsIn(middle);
    const auto chamber =
        std::ranges::find_if(rooms, [&](RoomHandle room) { return !layout[room].isCorridor(); });
    const CellSet cells = layout[chamber == rooms.end() ? rooms.front() : *chamber].cells & CellSet(middle);
    return cells.runs()[cells.runs().size() / 2].rect().centre();
}

/// Runs while this thread sleeps or waits for another, and not while it works or waits for a processor.
double blockedMilliseconds()
{
    QFile statistics("/proc/thread-self/schedstat");
    if (!statistics.open(QIODevice::ReadOnly))
        qFatal("Cannot read the scheduler's statistics");
    const double queued = statistics.readAll().split(' ').at(1).toDouble() / 1e6;
    const std::chrono::duration<double, std::milli> wall =
        std::chrono::steady_clock::now().time_since_epoch();
    return wall.count() - queued - threadMilliseconds();
}

} // namespace

double threadMilliseconds()
{
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return 1e3 * double(used.tv_sec) + 1e-6 * double(used.tv_nsec);
}

void awaitBackground(Driver& driver)
{
    const auto* outline = driver.window().findChild<OutlinePanel*>();
    const auto idle = [&] {
        Document* current = driver.shell().workspace().document();
        return Job::pool().activeThreadCount() == 0 && outline->isCurrent() &&
               (!current || (LiveCheck::of(*current).isCurrent() && !ExportQueue::of(*current).isBusy()));
    };
    // A result may start more work, and is painted a turn after it arrives.
    for (int round = 0; round < 3; ++round) {
        driver.settle();
        QVERIFY(QTest::qWaitFor(idle, 600'000));
    }
}

void prepareForTiming(Driver& driver)
{
    // Under the driver's short delay, a recovery copy would be written after every action.
    driver.document().disconnect(&Autosaver::of(driver.document()));
    driver.window().resize(1920, 1080);
    awaitBackground(driver);
}

void StallTable::add(const QString& action, Workload workload, double milliseconds, bool refused)
{
    Stall& stall = m_stalls[action + " on " + nameOf(workload)];
    stall = {std::max(stall.milliseconds, milliseconds), stall.refused && refused};
    m_table.set(action, nameOf(workload), (stall.refused ? "*" : "") + toText(qRound(stall.milliseconds)));
}

void StallTable::print() const
{
    constexpr double target = 50;
    m_table.print();
    std::multimap<double, QString, std::greater<>> missed;
    for (const auto& [name, stall] : m_stalls) {
        if (stall.milliseconds >= target)
            missed.emplace(stall.milliseconds, name);
    }
    qInfo("%zu of %zu stall the window for %g ms or more", missed.size(), m_stalls.size(), target);
    for (const auto& [milliseconds, name] : missed)
        qInfo("%.0f ms: %s", milliseconds, qPrintable(name));
}

TimedWindow::TimedWindow(StallTable& table, Workload workload)
    : Driver(layoutOf(workload)), m_table(table), m_workload(workload), m_floor(floorNearTheMiddle(layout()))
{
    prepareForTiming(*this);
}

void TimedWindow::time(const QString& name, const Action& action)
{
    const double longest = longestTurnOf([&] {
        action();
        waitForBackground();
    });
    m_table.add(name, m_workload, longest, false);
}

bool TimedWindow::timeEdit(const QString& name, const Action& action)
{
    const int before = document().history().position();
    const double longest = longestTurnOf([&] {
        action();
        waitForBackground();
    });
    const bool edited = document().history().position() > before;
    m_table.add(name, m_workload, longest, !edited);
    while (document().history().position() > before && document().history().canUndo())
        m_table.add("Undo any of these", m_workload, longestTurnOf([this] { command("edit.undo"); }), false);
    return edited;
}

void TimedWindow::commandIfEnabled(const QString& id)
{
    shell().refreshCommands();
    if (shell().action(id)->isEnabled())
        command(id);
}

void TimedWindow::zoomIn()
{
    canvas().zoomActual();
    canvas().centreOn(centreOf(m_floor));
}

void TimedWindow::selectMiddleRoom()
{
    document().setSelection({.rooms = {layout()[layout().roomAt(m_floor)].id}});
}

double TimedWindow::longestTurnOf(const Action& action)
{
    double longest = 0;
    double workedBefore = threadMilliseconds();
    double blockedBefore = blockedMilliseconds();
    const auto endTurn = [&] {
        // Qt Test itself sleeps this long between turns.
        constexpr double sleep = 10;
        const double worked = threadMilliseconds() - workedBefore;
        const double blocked = blockedMilliseconds() - blockedBefore;
        longest = std::max(longest, worked + std::max(0.0, blocked - sleep));
        workedBefore += worked;
        blockedBefore += blocked;
    };
    const QObject watching;
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, &watching,
                     endTurn);
    action();
    endTurn();
    return longest;
}

} // namespace undercroft
