#include "ui/document/saver.h"

#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"

#include <QCoreApplication>

namespace undercroft {

Saver::Saver(Document& document, Fingerprint known)
    : QObject(&document), m_document(document), m_known(std::move(known))
{
    m_queue.setMaxThreadCount(1);
}

void Saver::save()
{
    start(m_document.path(), true);
}

void Saver::saveOver(const QString& path)
{
    start(path, false);
}

void Saver::start(const QString& path, bool guarded)
{
    emit aboutToSave(path);
    const bool followsAnother = m_pending++ > 0;
    m_queue.start([=, this, known = m_known, layout = m_document.layout(), revision = m_document.revision()] {
        const auto report = [this](const auto& outcome) {
            QMetaObject::invokeMethod(this, [this, outcome] {
                --m_pending;
                outcome();
            });
        };
        if (!followsAnother)
            m_lastWritten = known;
        const Result<QByteArray> bytes = writeCheckedLayout(layout);
        if (const Result<QByteArray> old = guarded ? readFile(path) : cancellation();
            old && fingerprintOf(*old) != m_lastWritten)
            return report([this] { emit conflicted(); });
        if (const Result<> written =
                bytes.and_then([&](const QByteArray& all) { return writeFile(path, all); });
            !written)
            return report([this, written] { emit failed(written.error()); });
        m_lastWritten = fingerprintOf(*bytes);
        report([this, path, revision, written = m_lastWritten] {
            m_known = written;
            m_document.markSaved(path, revision);
        });
    });
}

void Saver::finish()
{
    // A report may start another save.
    while (isSaving()) {
        m_queue.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

} // namespace undercroft
