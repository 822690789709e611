#include "ui/document/autosaver.h"

#include "core/base/text.h"

namespace undercroft {

Autosaver::Autosaver(Document& document, const Saver& saver, const RecoveryPlace& place,
                     std::unique_ptr<RecoveryCopy> copy)
    : QObject(&document),
      m_document(document),
      m_saver(saver),
      m_copy(copy ? std::move(copy) : std::make_unique<RecoveryCopy>(place.folder))
{
    m_queue.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(place.delay);
    connect(&m_timer, &QTimer::timeout, this, &Autosaver::write);
    connect(&document, &Document::statusChanged, this, &Autosaver::schedule);
}

void Autosaver::discard()
{
    m_timer.stop();
    m_queue.clear();
    m_queue.waitForDone();
    m_copy->discard();
}

void Autosaver::schedule()
{
    if (!m_document.isModified()) {
        m_timer.stop();
        m_queue.start([this] { m_copy->discard(); });
    } else if (!m_timer.isActive()) {
        // Further edits do not put it off, or steady work would never be copied.
        m_timer.start();
    }
}

void Autosaver::write()
{
    m_queue.clear();
    m_queue.start([this, layout = m_document.layout(),
                   source = RecoveryCopy::Source{m_document.title(), m_document.path(), m_saver.known()}] {
        if (const Result<> written = m_copy->write(layout, source); !written) {
            QMetaObject::invokeMethod(this, [this, cause = written.error().message] {
                m_document.refuse({.message = filled(tr("No recovery copy could be kept. %1"), cause)});
            });
        }
    });
}

} // namespace undercroft
