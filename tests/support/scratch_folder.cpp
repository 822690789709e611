#include "tests/support/scratch_folder.h"

#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace undercroft {

void ScratchFolder::put(const QString& name, const QByteArray& bytes) const
{
    if (!makeFolder(QFileInfo(path(name)).path()) || !writeFile(path(name), bytes))
        qFatal("Cannot write %s", qPrintable(name));
}

QByteArray ScratchFolder::bytes(const QString& name) const
{
    return readFile(path(name)).value_or(QByteArray());
}

QJsonObject ScratchFolder::json(const QString& name) const
{
    return QJsonDocument::fromJson(bytes(name)).object();
}

QStringList ScratchFolder::files() const
{
    QStringList names;
    for (QDirIterator file(m_folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         file.hasNext();)
        names << QDir(m_folder.path()).relativeFilePath(file.next());
    names.sort();
    return names;
}

} // namespace undercroft
