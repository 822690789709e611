#pragma once

#include <QByteArray>
#include <QStringList>

namespace undercroft {

struct Finished {
    int status = -1; ///< -1 if it did not start, crashed or ran out of time.
    QByteArray out;
    QByteArray err;
};

/// Runs a program to its end in a folder.
Finished runProgram(const QString& program, const QStringList& arguments, const QString& folder = {},
                    const QByteArray& input = {});

/// The path of one of our programs, which are built beside the tests.
QString builtProgram(const QString& name);

} // namespace undercroft
