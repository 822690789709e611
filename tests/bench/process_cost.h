#pragma once

#include <QStringList>

namespace undercroft {

/// What running a program took.
struct ProcessCost {
    int status = -1;
    QByteArray messages;
    double wallMilliseconds = 0;
    double processorMilliseconds = 0; ///< Over all its threads, with the kernel's share.
    double mebibytes = 0;             ///< At its peak.
};

/// Runs a command once, in a folder. It needs GNU time and bash.
ProcessCost costOfRunning(const QStringList& command, const QString& folder);

/// The command line program that was built with the benchmarks.
QString cliPath();

} // namespace undercroft
