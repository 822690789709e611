#include "tests/support/paths.h"

#include "core/formats/read_file.h"

#include <QDir>

namespace undercroft {

QString sourcePath(const QString& relative)
{
    return QDir::cleanPath(QDir(QStringLiteral(UNDERCROFT_SOURCE_DIR)).filePath(relative));
}

QByteArray sampleBytes(const QString& name)
{
    return readFile(sourcePath("tests/samples/" + name)).value();
}

} // namespace undercroft
