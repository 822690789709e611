#include "core/formats/layout_file.h"

#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"

#include <QFileInfo>

namespace undercroft {

QString layoutBaseName(const QString& path)
{
    const QFileInfo file(path);
    return file.fileName().endsWith(layoutSuffix, Qt::CaseInsensitive)
               ? file.fileName().chopped(layoutSuffix.size())
               : file.completeBaseName();
}

Result<Layout> loadLayout(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) { return readLayout(bytes, path); });
}

Result<> saveLayout(const Layout& layout, const QString& path)
{
    return writeCheckedLayout(layout).and_then(
        [&](const QByteArray& bytes) { return writeFile(path, bytes); });
}

} // namespace undercroft
