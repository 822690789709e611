#include "core/formats/layout_folder.h"

#include "core/base/text.h"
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

QString fileStemFor(const QString& name)
{
    constexpr int longestStem = 40;
    QString words = name.left(longestStem).toLower();
    std::ranges::replace_if(words, [](QChar letter) { return !letter.isLetterOrNumber(); }, u' ');
    words = words.simplified();
    return words.isEmpty() ? Text::tr("untitled") : words.replace(u' ', u'-');
}

QString unusedLayoutPath(const QString& name, const QString& folder)
{
    const QString stem = fileStemFor(name);
    QString path = QDir(folder).filePath(stem + layoutSuffix);
    for (int number = 2; QFile::exists(path); ++number)
        path = QDir(folder).filePath(stem + u'-' + QString::number(number) + layoutSuffix);
    return path;
}

} // namespace undercroft
