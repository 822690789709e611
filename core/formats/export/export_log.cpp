#include "core/formats/export/export_log.h"

#include <QDir>
#include <QSettings>

namespace undercroft {
namespace {

/// Paths are hashed, since QSettings reads a key's slashes as groups.
QString logKey(const char* group, const QStringList& paths)
{
    QByteArray joined;
    for (const QString& path : paths)
        joined += realPathOf(path).toUtf8() + '\0';
    return QString::fromLatin1(group) + '/' + fingerprintOf(joined).text();
}

} // namespace

bool ExportLog::isConfirmed(const QString& layoutPath, const QString& exportPath) const
{
    return QSettings(m_file, QSettings::IniFormat).contains(logKey("confirmed", {layoutPath, exportPath}));
}

void ExportLog::confirm(const QString& layoutPath, const QString& exportPath) const
{
    QSettings(m_file, QSettings::IniFormat).setValue(logKey("confirmed", {layoutPath, exportPath}), true);
}

Fingerprint ExportLog::lastWritten(const QString& exportPath) const
{
    return Fingerprint::fromText(
        QSettings(m_file, QSettings::IniFormat).value(logKey("written", {exportPath})).toString());
}

void ExportLog::recordWritten(const ExportFile& file) const
{
    QSettings(m_file, QSettings::IniFormat)
        .setValue(logKey("written", {file.path}), fingerprintOf(file.bytes).text());
}

Fingerprint fingerprintOfFile(const QString& path)
{
    if (!QFileInfo::exists(path))
        return {};
    // An export may be larger than readFile allows. A pipe or a device is never opened.
    QFile file(path);
    const bool readable = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    return readable ? fingerprintOf(file.readAll()) : Fingerprint("unreadable");
}

QString realPathOf(const QString& path)
{
    constexpr int mostLinks = 40;
    QFileInfo known(QFileInfo(path).absoluteFilePath());
    QString rest;
    // Qt resolves only what exists, so go up to that, following links that lead nowhere yet.
    for (int links = 0; !known.exists() && !known.isRoot();) {
        if (known.isSymLink() && ++links < mostLinks) {
            known.setFile(known.symLinkTarget());
        } else {
            rest.prepend('/' + known.fileName());
            known.setFile(known.path());
        }
    }
    return QDir::cleanPath(known.canonicalFilePath() + rest);
}

} // namespace undercroft
