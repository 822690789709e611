#include "ui/document/live_check.h"

#include "ui/document/document.h"

namespace undercroft {

LiveCheck& LiveCheck::of(Document& document)
{
    auto* existing = document.findChild<LiveCheck*>(QString(), Qt::FindDirectChildrenOnly);
    return existing ? *existing : *new LiveCheck(document);
}

LiveCheck::LiveCheck(Document& document) : QObject(&document)
{
    // A held key edits faster than a large map is checked; the pause leaves the cores to the edits.
    m_pause.setSingleShot(true);
    m_pause.setInterval(40);
    connect(&m_pause, &QTimer::timeout, this, [this, &document] {
        m_job.start(
            [layout = document.layout()](const Progress& progress) {
                return std::make_shared<const Checked>(Checked{layout, checkLayout(layout, progress)});
            },
            [this](std::shared_ptr<const Checked> checked) {
                m_latest = std::move(checked);
                emit finished();
            });
    });
    connect(&document, &Document::changed, this, [this] {
        m_job.cancel();
        m_pause.start();
    });
    m_pause.start();
}

} // namespace undercroft
