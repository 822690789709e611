#include "ui/document/saver.h"

#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"

#include <QCoreApplication>

namespace undercroft {
namespace {

bool holdsOtherThan(const QString& path, const Fingerprint& expected)
{
    const Result<QByteArray> bytes = readFile(path);
    return bytes && fingerprintOf(*bytes) != expected;
}

} // namespace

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
        if (!followsAnother)
            m_lastWritten = known;
        QMetaObject::invokeMethod(this, [this, report = write(layout, revision, path, guarded)] {
            --m_pending;
            report();
        });
    });
}

Saver::Report Saver::write(const Layout& layout, Revision revision, const QString& path, bool guarded)
{
    // The bytes come first, which leaves another program the least time between the comparison and the write.
    const Result<QByteArray> bytes = writeCheckedLayout(layout);
    if (guarded && holdsOtherThan(path, m_lastWritten))
        return [this] { emit conflicted(); };
    const Result<> written = bytes.and_then([&](const QByteArray& all) { return writeFile(path, all); });
    if (!written)
        return [this, written] { emit failed(written.error()); };
    m_lastWritten = fingerprintOf(*bytes);
    return [this, path, revision, fingerprint = m_lastWritten] {
        m_known = fingerprint;
        m_document.markSaved(path, revision);
    };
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
