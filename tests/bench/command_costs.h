#pragma once

#include "tests/bench/process_cost.h"
#include "tests/bench/timing_table.h"
#include "tests/bench/workloads.h"

#include <QTemporaryDir>

#include <map>

namespace undercroft {

/// Runs `undercroft-cli` in a folder of its own, and gathers what each command takes on each workload.
class CommandCosts {
public:
    /// The name of a workload's layout file, which is written on first use.
    QString fileOf(Workload workload);
    /// Writes another input, and returns its name.
    QString fileWith(const QString& name, const QByteArray& bytes) const;

    /// Runs a command, whose words have no spaces in them. A quick one is run a few times, for the median.
    /// A request that cannot be met shows as "refused"; any other failure fails the test.
    void measure(const QString& row, Workload workload, const QString& command);
    /// Processor time and peak memory, each with its growth from 1024² to 4096².
    void print();

private:
    QTemporaryDir m_folder;
    TimingTable m_times{"Whole process, processor ms"};
    TimingTable m_memory{"Peak MiB"};
    std::map<QString, std::map<Workload, ProcessCost>> m_costs;
};

} // namespace undercroft
