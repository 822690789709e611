#pragma once

#include "ui/document/recovery_copy.h"
#include "ui/document/recovery_place.h"
#include "ui/document/saver.h"

#include <QThreadPool>
#include <QTimer>

namespace undercroft {

/// Keeps a copy of a document for as long as it has unsaved changes. It writes in the background, and never
/// to the document's own file.
class Autosaver : public QObject {
    Q_OBJECT

public:
    /// It becomes the document's child. A recovered document goes on with the copy that it came from.
    Autosaver(Document& document, const Saver& saver, const RecoveryPlace& place,
              std::unique_ptr<RecoveryCopy> copy = {});
    static Autosaver& of(const Document& document) { return *document.findChild<Autosaver*>(); }

    /// For when the user has saved or given up the changes. However else the document ends, the copy stays.
    void discard();

private:
    void schedule();
    void write();

    Document& m_document;
    const Saver& m_saver;
    std::unique_ptr<RecoveryCopy> m_copy;
    QTimer m_timer;
    QThreadPool m_queue;
};

} // namespace undercroft
