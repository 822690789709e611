#pragma once

#include "ui/document/document.h"

#include <QLockFile>

namespace undercroft {

/// Marks a document's file as being edited, so that a second editor can be told. The marks are kept in a
/// folder of the user's, not beside the file, where they would end up in version control.
class FileClaim : public QObject {
    Q_OBJECT

public:
    /// It becomes the document's child, and follows it to another path.
    FileClaim(Document& document, QString folder);
    /// Whether another editor had the file first.
    bool isContested() const { return m_lock && m_lock->error() == QLockFile::LockFailedError; }

private:
    void claim();

    const Document& m_document;
    QString m_folder;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace undercroft
