#include "tests/bench/timed_work.h"

#include "tests/bench/workloads.h"

#include <QTest>

namespace undercroft {
namespace {

/// Repeated work on 1024² stays in the processor's caches and on 4096² cannot, which would pass for growth.
double millisecondsWithEmptiedCaches(const TimedWork::Run& run)
{
    constexpr std::size_t cacheLine = 64;
    static std::vector<char> filler(std::size_t(128) << 20);
    std::array<double, 3> times{};
    for (double& time : times) {
        for (std::size_t index = 0; index < filler.size(); index += cacheLine)
            ++filler[index];
        time = processorMilliseconds(run, 1);
    }
    std::ranges::sort(times);
    return times[1];
}

} // namespace

void addTimedRows(std::span<const TimedWork> works)
{
    QTest::addColumn<TimedWork>("work");
    QTest::addColumn<Workload>("workload");
    for (const TimedWork& work : works) {
        for (const Workload workload : workloads)
            QTest::addRow("%s on %s", work.name, nameOf(workload)) << work << workload;
    }
}

void timeCurrentRow(TimingTable& table)
{
    QFETCH(const TimedWork, work);
    QFETCH(const Workload, workload);
    const TimedWork::Run run = work.prepare(layoutOf(workload));
    if (!run)
        return table.set(work.name, nameOf(workload), QString());
    bool done = false;
    const QString figure = figureText(processorMilliseconds([&] { done = run(); }));
    table.set(work.name, nameOf(workload), done ? figure : u'(' + figure + u')');
    if (const TimedWork::Run smaller =
            workload == Workload::Largest ? work.prepare(layoutOf(Workload::Large)) : nullptr) {
        table.set(work.name, "growth, caches emptied",
                  millisecondsWithEmptiedCaches(run) / millisecondsWithEmptiedCaches(smaller));
    }
}

} // namespace undercroft
