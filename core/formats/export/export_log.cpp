#include "core/formats/export/export_log.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace undercroft {
namespace {

constexpr auto fingerprintKind = QCryptographicHash::Blake2b_160;

/// Paths are hashed, since QSettings reads a key's slashes as groups.
QString logKey(const char* group, const QStringList& paths)
{
    QByteArray joined;
    for (const QString& path : paths)
        joined += realPathOf(path).toUtf8() + '\0';
    return QString::fromLatin1(group + ('/' + fingerprintOf(joined)));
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

QByteArray ExportLog::lastWritten(const QString& exportPath) const
{
    return QSettings(m_file, QSettings::IniFormat)
        .value(logKey("written", {exportPath}))
        .toString()
        .toLatin1();
}

void ExportLog::recordWritten(const ExportFile& file) const
{
    QSettings(m_file, QSettings::IniFormat)
        .setValue(logKey("written", {file.path}), QString::fromLatin1(fingerprintOf(file.bytes)));
}

QByteArray fingerprintOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, fingerprintKind).toHex();
}

QByteArray fingerprintOfFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    QFile file(path);
    QCryptographicHash hash(fingerprintKind);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return "unreadable";
    return hash.result().toHex();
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
