#pragma once

#include "ui/document/document.h"

#include <QPointer>

namespace undercroft {

/// Shows on the canvas what an operation would make, working it out in the background. It ends only a preview
/// that it began.
class DraftPreview : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~DraftPreview() override;

    /// The draft before it stays until this one is ready. It is dropped if the layout changes first.
    void show(Document& document, Document::Operation operation);
    void end();

signals:
    void shown(const undercroft::Layout& draft, const QStringList& notes);
    void refused(const undercroft::Error& error);

private:
    void takeDown();

    Job m_job;
    QPointer<Document> m_shownOn;
};

} // namespace undercroft
