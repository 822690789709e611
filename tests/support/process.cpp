#include "tests/support/process.h"

#include <QCoreApplication>
#include <QProcess>

namespace undercroft {

Finished runProgram(const QString& program, const QStringList& arguments, const QString& folder,
                    const QByteArray& input)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    if (!process.waitForStarted())
        return {.err = "Cannot start " + program.toUtf8()};
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QString builtProgram(const QString& name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

} // namespace undercroft
