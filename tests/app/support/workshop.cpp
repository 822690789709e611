#include "tests/app/support/workshop.h"

#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"
#include "tests/support/paths.h"

#include <QCoreApplication>
#include <QProcess>

namespace undercroft {

Finished Workshop::run(const QString& arguments, const QByteArray& input) const
{
    return runProgram(QCoreApplication::applicationDirPath() + "/undercroft-cli",
                      QProcess::splitCommand(arguments), m_folder.path(), input);
}

Finished Workshop::shell(const QString& script) const
{
    return runProgram("bash",
                      {"-eo", "pipefail", "-c", "PATH=\"$1:$PATH\"\n" + script, "bash",
                       QCoreApplication::applicationDirPath()},
                      m_folder.path());
}

QByteArray Workshop::bytes(const QString& name) const
{
    return readFile(path(name)).value_or(QByteArray());
}

Layout Workshop::layout(const QString& name) const
{
    return loadLayout(path(name)).value();
}

void Workshop::put(const QString& name, const QByteArray& bytes) const
{
    if (!writeFile(path(name), bytes))
        qFatal("Cannot write %s", qPrintable(name));
}

void Workshop::putSample(const QString& name, const QString& sample) const
{
    put(name, readFile(sourcePath("tests/samples/" + sample)).value());
}

} // namespace undercroft
