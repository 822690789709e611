#pragma once

#include "ui/document/saver.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace undercroft {

/// Notices when another program, such as git, changes a document's file. A document without unsaved changes
/// is reloaded, as an undo step.
class FileWatch : public QObject {
    Q_OBJECT

public:
    /// What the file holds now.
    struct Content {
        Fingerprint fingerprint;
        Result<Layout> layout;
    };

    /// It becomes the document's child.
    FileWatch(Document& document, Saver& saver);
    void reload(const Content& content);

signals:
    /// Both the file and the document have changed. It comes once for each content.
    void diverged(const undercroft::FileWatch::Content& content);
    /// The file has become one that cannot be opened; the document now counts as unsaved.
    void damaged(const undercroft::Error& error);

private:
    void watch();
    void read();
    void consider(const Content& content);

    Document& m_document;
    Saver& m_saver;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    Job m_job;
    Fingerprint m_seen;
};

} // namespace undercroft
