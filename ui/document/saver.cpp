#include "ui/document/saver.h"

#include "core/formats/layout_file.h"

#include <QFileInfo>

namespace undercroft {

Saver::Saver(Document& document) : QObject(&document), m_document(document), m_stamp(stampOf(document.path()))
{
    m_queue.setMaxThreadCount(1);
}

Saver::Stamp Saver::stampOf(const QString& path)
{
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

void Saver::save(const QString& path)
{
    ++m_pending;
    m_queue.start([this, path, layout = m_document.layout(), revision = m_document.revision()] {
        const Result<> written = saveLayout(layout, path);
        QMetaObject::invokeMethod(this, [this, path, revision, written, stamp = stampOf(path)] {
            --m_pending;
            if (!written)
                return emit failed(written.error());
            m_stamp = stamp;
            m_document.markSaved(path, revision);
        });
    });
}

void Saver::finish()
{
    m_queue.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

bool Saver::fileChangedOutside() const
{
    return !isSaving() && QFileInfo::exists(m_document.path()) && stampOf(m_document.path()) != m_stamp;
}

} // namespace undercroft
