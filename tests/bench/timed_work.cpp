#include "tests/bench/timed_work.h"

#include "tests/bench/workloads.h"

#include <QTest>

namespace undercroft {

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
}

} // namespace undercroft
