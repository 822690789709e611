#include "ui/document/file_claim.h"

#include "ui/document/saver.h"

#include <QDir>

namespace undercroft {

FileClaim::FileClaim(Document& document, QString folder)
    : QObject(&document), m_document(document), m_folder(std::move(folder))
{
    connect(&document, &Document::saved, this, &FileClaim::claim);
    claim();
}

void FileClaim::claim()
{
    const QString file = QFileInfo(m_document.path()).canonicalFilePath();
    const QString path = QDir(m_folder).filePath(fingerprintOf(file.toUtf8()).text() + ".lock");
    if (file.isEmpty() || (m_lock && m_lock->isLocked() && m_lock->fileName() == path))
        return;
    QDir().mkpath(m_folder);
    m_lock = std::make_unique<QLockFile>(path);
    // A claim ends with its process, never with age.
    m_lock->setStaleLockTime(0);
    m_lock->tryLock();
}

} // namespace undercroft
