#include "tests/bench/process_cost.h"

#include "tests/support/process.h"

namespace undercroft {

ProcessCost costOfRunning(const QStringList& command, const QString& folder)
{
    // GNU time knows the peak memory, but counts only hundredths of a second; the shell counts thousandths.
    const QStringList timers{"--quiet", "--format=%M", "bash", "-c", R"(TIMEFORMAT="%3R %3U %3S"; time "$@")",
                             "-"};
    const Finished run = runProgram("time", timers + command, folder);
    QByteArrayList lines = run.err.trimmed().split('\n');
    if (lines.size() < 2)
        return {.messages = run.err};
    const double kibibytes = lines.takeLast().toDouble();
    const QByteArrayList seconds = lines.takeLast().replace(',', '.').split(' ');
    return {.status = run.status,
            .messages = lines.join('\n'),
            .wallMilliseconds = 1000 * seconds.value(0).toDouble(),
            .processorMilliseconds = 1000 * (seconds.value(1).toDouble() + seconds.value(2).toDouble()),
            .mebibytes = kibibytes / 1024};
}

QString cliPath()
{
    return builtProgram("undercroft-cli");
}

} // namespace undercroft
