#include "tests/support/manual.h"

#include "core/formats/read_file.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QRegularExpression>

namespace undercroft {

QStringList manualPages()
{
    QStringList pages{"README.md", "CHANGELOG.md"};
    for (const QString& name : QDir(sourcePath("docs")).entryList({"*.md"}))
        pages << "docs/" + name;
    return pages;
}

QString pageText(const QString& page)
{
    return QString::fromUtf8(readFile(sourcePath(page)).value());
}

QStringList captures(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

QStringList codeBlocks(const QString& text, const QString& language)
{
    return captures(text, "(?s)^```" + language + "\\n(.*?)^```$");
}

QList<QStringList> tableRows(const QString& text, const QString& heading)
{
    QList<QStringList> rows;
    for (const QString& body : captures(text, "^\\| " + heading + R"( \|.*\n.*\n((?:\|.*\n)+))")) {
        for (const QString& line : body.split(u'\n', Qt::SkipEmptyParts))
            rows << captures(line, R"(\| *(.*?) *(?=\|))");
    }
    return rows;
}

} // namespace undercroft
