#pragma once

#include "core/formats/export/export_targets.h"
#include "ui/document/document.h"

#include <QThreadPool>

#include <atomic>

namespace undercroft {

/// Exports one document in the background, one run after another, and keeps the targets that it remembers.
class ExportQueue : public QObject {
    Q_OBJECT

public:
    /// It becomes the child of a document, which must have its Saver already.
    ExportQueue(Document& document, Exporters exporters, ExportLog log);
    static ExportQueue& of(const Document& document) { return *document.findChild<ExportQueue*>(); }

    /// Its paths are absolute.
    std::vector<ExportTarget> remembered() const;
    /// Each of these is an undo step.
    void remember(const ExportTarget& target);
    void forget(int position);
    void setExportOnSave(bool on);

    /// Runs every remembered target.
    void repeat();
    void run(std::vector<PendingExport> exports);
    void cancel() { m_cancelledRuns = m_startedRuns; }
    bool isBusy() const { return m_finishedRuns < m_startedRuns; }
    /// Waits for every run and reports it. False if one of those failed, or has a question for the user.
    bool finish();

signals:
    void started();
    void progressed(double share);
    void finished(const undercroft::ExportRun& run);

private:
    void change(const QString& name, const std::function<void(Layout&)>& edit);
    void adoptPath(const QString& path);

    Document& m_document;
    Exporters m_exporters;
    ExportLog m_log;
    QStringList m_chosenPaths; ///< Those confirmed while the layout had no file for the log to know it by.
    int m_startedRuns = 0;
    int m_finishedRuns = 0;
    std::atomic<int> m_cancelledRuns = 0;
    QThreadPool m_queue; ///< Last, so that it waits for its thread before the rest goes.
};

} // namespace undercroft
