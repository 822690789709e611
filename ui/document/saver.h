#pragma once

#include "core/formats/fingerprint.h"
#include "ui/document/document.h"

#include <QThreadPool>

namespace undercroft {

/// Writes one document in the background, one save after another. A save marks only the revision that it
/// wrote, and never replaces what another program has written unless it is told to.
class Saver : public QObject {
    Q_OBJECT

public:
    /// It becomes the document's child. `known` is of the file's bytes as they were read.
    explicit Saver(Document& document, Fingerprint known = {});
    static Saver& of(const Document& document) { return *document.findChild<Saver*>(); }

    /// To the document's own file, or else `conflicted`.
    void save();
    /// Over whatever is at that path.
    void saveOver(const QString& path);
    bool isSaving() const { return m_pending > 0; }
    /// Returns once every save has been written and reported.
    void finish();

    /// Of the file as it was last read or written here.
    const Fingerprint& known() const { return m_known; }
    void setKnown(Fingerprint known) { m_known = std::move(known); }

signals:
    /// The last moment to change what goes into the file.
    void aboutToSave(const QString& path);
    void failed(const undercroft::Error& error);
    /// Nothing was written, because the file has changed outside.
    void conflicted();

private:
    /// Tells the interface thread how a save went.
    using Report = std::function<void()>;

    void start(const QString& path, bool guarded);
    /// On the queue's thread.
    Report write(const Layout& layout, Revision revision, const QString& path, bool guarded);

    Document& m_document;
    Fingerprint m_known;
    int m_pending = 0;
    Fingerprint m_lastWritten; ///< The queue's own: what a save still unreported has put in the file.
    QThreadPool m_queue;       ///< Last, so that it waits for its thread before the rest goes.
};

} // namespace undercroft
