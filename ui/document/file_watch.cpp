#include "ui/document/file_watch.h"

#include "core/base/text.h"
#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"

#include <QFileInfo>

namespace undercroft {

FileWatch::FileWatch(Document& document, Saver& saver)
    : QObject(&document), m_document(document), m_saver(saver)
{
    // Programs write in several steps, so the file is read once it has been still for a moment.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(200);
    connect(&m_quiet, &QTimer::timeout, this, &FileWatch::read);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_quiet.start(); });
    // A file that is replaced or removed loses its watch; its folder tells when it is back.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            m_quiet.start();
    });
    connect(&document, &Document::saved, this, &FileWatch::watch);
    watch();
}

void FileWatch::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (m_document.path().isEmpty())
        return;
    for (const QString& path : {m_document.path(), QFileInfo(m_document.path()).absolutePath()}) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

void FileWatch::read()
{
    if (m_saver.isSaving())
        return m_quiet.start();
    watch();
    m_job.start(
        [path = m_document.path(), known = m_saver.known()](const Progress&) {
            const Result<QByteArray> bytes = readFile(path);
            Content content{bytes ? fingerprintOf(*bytes) : Fingerprint()};
            if (bytes && content.fingerprint != known)
                content.layout = readLayout(*bytes, QFileInfo(path).fileName());
            return content;
        },
        [this, known = m_saver.known()](const Content& content) {
            if (m_saver.isSaving() || known != m_saver.known())
                m_quiet.start();
            else
                consider(content);
        });
}

void FileWatch::consider(const Content& content)
{
    const bool isKnown = content.fingerprint == m_saver.known();
    const bool isNews = std::exchange(m_seen, content.fingerprint) != content.fingerprint;
    m_document.setFileLost(!isKnown);
    if (isKnown || !isNews || content.fingerprint.empty())
        return;
    if (!content.layout)
        emit damaged(content.layout.error());
    else if (m_document.hasUnsavedEdits())
        emit diverged(content);
    else
        reload(content);
}

void FileWatch::reload(const Content& content)
{
    m_document.apply(
        tr("Reload"),
        Edited({*content.layout, {filled(tr("Reloaded %1: it was changed outside."), m_document.title())}}));
    m_saver.setKnown(content.fingerprint);
    m_document.markLoaded();
}

} // namespace undercroft
