#pragma once

#include "core/rules/check.h"
#include "ui/document/job.h"

#include <QTimer>

#include <memory>

namespace undercroft {

class Document;

/// A report, with the layout that it is about.
struct Checked {
    Layout layout;
    CheckReport report;
};

/// Checks a document in the background after every change.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    /// The document's own, which begins at the first call.
    static LiveCheck& of(Document& document);

    /// Null until the first check ends. While the next one runs, this is still the one before.
    const std::shared_ptr<const Checked>& latest() const { return m_latest; }
    bool isCurrent() const { return !m_pause.isActive() && !m_job.isRunning(); }

signals:
    void finished();

private:
    explicit LiveCheck(Document& document);

    std::shared_ptr<const Checked> m_latest;
    QTimer m_pause;
    Job m_job;
};

} // namespace undercroft
