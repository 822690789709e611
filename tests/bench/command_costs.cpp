#include "tests/bench/command_costs.h"

#include "core/formats/layout_file.h"
#include "core/formats/safe_write.h"
#include "tests/support/suite.h"

namespace undercroft {

QString CommandCosts::fileOf(Workload workload)
{
    const QString name = nameOf(workload) + QString(layoutSuffix);
    return QFile::exists(m_folder.filePath(name)) ? name : fileWith(name, writeLayout(layoutOf(workload)));
}

QString CommandCosts::fileWith(const QString& name, const QByteArray& bytes) const
{
    if (const Result<> written = writeFile(m_folder.filePath(name), bytes); !written)
        qFatal("%s", qPrintable(written.error().message));
    return name;
}

void CommandCosts::measure(const QString& row, Workload workload, const QString& command)
{
    constexpr std::size_t mostRuns = 5;
    constexpr double enoughMilliseconds = 150;
    // Growth is the ratio of these two, which would double the noise of single runs.
    const std::size_t fewestRuns = workload == Workload::Large || workload == Workload::Largest ? 3 : 1;
    std::vector<ProcessCost> runs;
    for (double total = 0; runs.size() < fewestRuns || (runs.size() < mostRuns && total < enoughMilliseconds);
         total += runs.back().processorMilliseconds) {
        runs.push_back(costOfRunning(QStringList{cliPath()} + command.split(u' '), m_folder.path()));
        if (runs.back().status == 1) {
            m_times.set(row, nameOf(workload), "refused");
            return;
        }
        QVERIFY2(runs.back().status == 0, command.toUtf8() + ": " + runs.back().messages);
    }
    std::ranges::sort(runs, {}, &ProcessCost::processorMilliseconds);
    const ProcessCost& median = m_costs[row][workload] = runs[(runs.size() - 1) / 2];
    m_times.set(row, nameOf(workload), toText(qRound(median.processorMilliseconds)));
    m_memory.set(row, nameOf(workload), median.mebibytes);
}

void CommandCosts::print()
{
    for (const auto& [row, costs] : m_costs) {
        if (!costs.contains(Workload::Large) || !costs.contains(Workload::Largest))
            continue;
        const ProcessCost& large = costs.at(Workload::Large);
        const ProcessCost& largest = costs.at(Workload::Largest);
        m_times.set(row, "growth (24 at most)", largest.processorMilliseconds / large.processorMilliseconds);
        m_memory.set(row, "growth (16 at most)", largest.mebibytes / large.mebibytes);
    }
    m_times.print();
    m_memory.print();
}

} // namespace undercroft
