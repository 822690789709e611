#include "ui/document/recent_files.h"

#include <QSettings>

namespace undercroft {
namespace {

constexpr auto recentFilesKey = "recentFiles";

QStringList storedRecentFiles()
{
    return QSettings().value(recentFilesKey).toStringList();
}

} // namespace

RecentFiles::RecentFiles() : m_paths(storedRecentFiles()) {}

void RecentFiles::add(const QString& path)
{
    constexpr int remembered = 10;
    // Another editor may have added to them meanwhile.
    QStringList all = storedRecentFiles();
    all.removeAll(path);
    all.prepend(path);
    store(all.mid(0, remembered));
}

void RecentFiles::clear()
{
    store({});
}

void RecentFiles::store(QStringList paths)
{
    m_paths = std::move(paths);
    QSettings().setValue(recentFilesKey, m_paths);
    emit changed();
}

} // namespace undercroft
