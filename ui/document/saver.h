#pragma once

#include "ui/document/document.h"

#include <QDateTime>
#include <QThreadPool>

namespace undercroft {

/// Writes one document in the background, one save after another. A save marks only the revision that it
/// wrote.
class Saver : public QObject {
    Q_OBJECT

public:
    /// It becomes the document's child, and takes the file as it is now for the one that was opened.
    explicit Saver(Document& document);
    static Saver& of(const Document& document) { return *document.findChild<Saver*>(); }

    void save(const QString& path);
    bool isSaving() const { return m_pending > 0; }
    /// Returns once every save has been written and reported.
    void finish();
    /// Whether another program has written the document's file since it was opened or saved here.
    bool fileChangedOutside() const;

signals:
    void failed(const undercroft::Error& error);

private:
    using Stamp = std::pair<QDateTime, qint64>;
    static Stamp stampOf(const QString& path);

    Document& m_document;
    Stamp m_stamp;
    int m_pending = 0;
    QThreadPool m_queue; ///< Last, so that it waits for its thread before the rest goes.
};

} // namespace undercroft
