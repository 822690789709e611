#include "tests/app/support/workshop.h"

#include "core/formats/layout_file.h"
#include "tests/support/paths.h"

#include <QCoreApplication>
#include <QProcess>

namespace undercroft {

Finished Workshop::run(const QString& arguments, const QByteArray& input) const
{
    return runProgram(builtProgram("undercroft-cli"), QProcess::splitCommand(arguments), path(), input);
}

Finished Workshop::shell(const QString& script) const
{
    return runProgram("bash",
                      {"-eo", "pipefail", "-c", "PATH=\"$1:$PATH\"\n" + script, "bash",
                       QCoreApplication::applicationDirPath()},
                      path());
}

Layout Workshop::layout(const QString& name) const
{
    return loadLayout(path(name)).value();
}

void Workshop::putSample(const QString& name, const QString& sample) const
{
    put(name, sampleBytes(sample));
}

} // namespace undercroft
