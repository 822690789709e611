#include "tests/support/paths.h"

#include <QDir>

namespace undercroft {

QString sourcePath(const QString& relative)
{
    return QDir::cleanPath(QDir(QStringLiteral(UNDERCROFT_SOURCE_DIR)).filePath(relative));
}

} // namespace undercroft
