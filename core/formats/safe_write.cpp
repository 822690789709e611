#include "core/formats/safe_write.h"

#include "core/base/text.h"
#include "core/formats/path_name.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

namespace undercroft {
namespace {

Failure unwritable(const QString& path, const QString& cause)
{
    return badInput(filled(Text::tr("Cannot write %1: %2"), path, cause));
}

Result<> writeAll(QFileDevice& file, QByteArrayView bytes, const QString& path)
{
    if (!file.open(QIODevice::WriteOnly))
        return unwritable(path, file.errorString());
    // Qt 6.4 reports no error after a short write, and would commit the truncated file.
    errno = 0;
    if (file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush())
        return unwritable(path, errno != 0 ? qt_error_string(errno) : file.errorString());
    return {};
}

} // namespace

Result<> writeFile(const QString& path, QByteArrayView bytes)
{
    if (const auto fault = faultInPath(path))
        return unwritable(path, *fault);
    const QFileInfo target(path);
    if (target.isDir())
        return unwritable(path, Text::tr("it is a folder"));
    if (!target.dir().exists())
        return unwritable(path, filled(Text::tr("there is no folder %1"), target.path()));
    if (target.exists() && !target.isFile()) {
        // A pipe or a device has no old bytes to keep, and must not be replaced by a file.
        QFile stream(path);
        return writeAll(stream, bytes, path);
    }
    QSaveFile file(path);
    if (Result<> written = writeAll(file, bytes, path); !written)
        return written;
    // Qt's own copy of the permissions gives the owner whatever the current user may do, too.
    if (target.exists())
        file.setPermissions(target.permissions() & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
    if (!file.commit())
        return unwritable(path, file.errorString());
    return {};
}

Result<> makeFolder(const QString& path)
{
    if (const auto fault = faultInPath(path))
        return unwritable(path, *fault);
    errno = 0;
    if (QDir().mkpath(path))
        return {};
    const int cause = errno;
    return badInput(
        filled(Text::tr("Cannot make the folder %1: %2"), path,
               QFileInfo::exists(path) ? Text::tr("a file has that name") : qt_error_string(cause)));
}

} // namespace undercroft
