#include "ui/document/export_queue.h"

#include "ui/document/saver.h"

namespace undercroft {

ExportQueue::ExportQueue(Document& document, Exporters exporters, ExportLog log)
    : QObject(&document), m_document(document), m_exporters(exporters), m_log(std::move(log))
{
    m_queue.setMaxThreadCount(1);
    connect(&Saver::of(document), &Saver::aboutToSave, this, &ExportQueue::adoptPath);
    connect(&document, &Document::saved, this, [this] {
        if (m_document.layout().settings().exportOnSave)
            repeat();
    });
}

std::vector<ExportTarget> ExportQueue::remembered() const
{
    std::vector<ExportTarget> targets = m_document.layout().settings().exports;
    for (ExportTarget& target : targets)
        target = resolvedTarget(target, m_document.path());
    return targets;
}

void ExportQueue::change(const QString& name, const std::function<void(Layout&)>& edit)
{
    Layout draft = m_document.layout();
    edit(draft);
    m_document.apply(name, Edited({std::move(draft)}));
}

void ExportQueue::remember(const ExportTarget& target)
{
    change(tr("Remember export"), [&](Layout& draft) { rememberTarget(draft, target, m_document.path()); });
}

void ExportQueue::forget(int position)
{
    change(tr("Forget export"), [&](Layout& draft) {
        std::vector<ExportTarget>& targets = draft.editSettings().exports;
        targets.erase(targets.begin() + position);
    });
}

void ExportQueue::setExportOnSave(bool on)
{
    change(tr("Export on save"), [&](Layout& draft) { draft.editSettings().exportOnSave = on; });
}

/// An untitled layout has no folder to start a path from, so its targets become relative when it gets one.
void ExportQueue::adoptPath(const QString& path)
{
    if (!m_document.path().isEmpty() || m_document.layout().settings().exports.empty())
        return;
    for (const QString& chosen : std::as_const(m_chosenPaths))
        m_log.confirm(path, chosen);
    change(tr("Remember export"), [&](Layout& draft) {
        for (ExportTarget& target : draft.editSettings().exports)
            target = relativeTarget(target, path);
    });
}

bool ExportQueue::finish()
{
    bool written = true;
    const QObject waiting;
    connect(this, &ExportQueue::finished, &waiting, [&written](const ExportRun& done) {
        written = written && done.held.empty() && done.errors.empty();
    });
    m_queue.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    return written;
}

void ExportQueue::repeat()
{
    std::vector<PendingExport> exports;
    for (const ExportTarget& target : remembered())
        exports.push_back({target, m_document.path().isEmpty() && m_chosenPaths.contains(target.path)});
    run(std::move(exports));
}

void ExportQueue::run(std::vector<PendingExport> exports)
{
    if (exports.empty())
        return;
    for (const PendingExport& pending : exports) {
        if (pending.confirmed && m_document.path().isEmpty())
            m_chosenPaths << pending.target.path;
    }
    const Progress progress([this, number = ++m_startedRuns](double share) {
        emit progressed(share);
        return number > m_cancelledRuns;
    });
    emit started();
    m_queue.start([this, progress, exports = std::move(exports), layout = m_document.layout(),
                   path = m_document.path()] {
        const ExportRun done = runExports(layout, path, exports, m_exporters, m_log, progress);
        QMetaObject::invokeMethod(this, [this, done] {
            ++m_finishedRuns;
            emit finished(done);
        });
    });
}

} // namespace undercroft
