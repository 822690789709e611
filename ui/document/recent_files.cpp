#include "ui/document/recent_files.h"

#include <QSettings>

namespace undercroft {

constexpr auto recentFilesKey = "recentFiles";

QStringList RecentFiles::paths()
{
    return QSettings().value(recentFilesKey).toStringList();
}

void RecentFiles::add(const QString& path)
{
    constexpr int remembered = 10;
    QStringList all = paths();
    all.removeAll(path);
    all.prepend(path);
    QSettings().setValue(recentFilesKey, all.mid(0, remembered));
    emit changed();
}

void RecentFiles::clear()
{
    QSettings().remove(recentFilesKey);
    emit changed();
}

} // namespace undercroft
