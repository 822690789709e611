#include "core/formats/layout_folder.h"

#include "core/formats/layout_file.h"

#include <QDir>

namespace undercroft {

QStringList layoutFilesIn(const QString& folder)
{
    QStringList paths;
    if (folder.isEmpty())
        return paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({u'*' + layoutSuffix}, QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

QString unusedLayoutPath(const QString& name, const QString& folder)
{
    constexpr int longestStem = 40;
    QString stem = name.left(longestStem).toLower();
    std::ranges::replace_if(stem, [](QChar letter) { return !letter.isLetterOrNumber(); }, u'-');
    QString path = QDir(folder).filePath(stem + layoutSuffix);
    for (int number = 2; QFile::exists(path); ++number)
        path = QDir(folder).filePath(stem + u'-' + QString::number(number) + layoutSuffix);
    return path;
}

} // namespace undercroft
