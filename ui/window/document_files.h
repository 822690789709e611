#pragma once

#include "core/formats/import/import.h"
#include "ui/document/recent_files.h"
#include "ui/window/document_tabs.h"

namespace undercroft {

/// Opening, saving and closing a window's documents, with the questions that go with them.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    DocumentFiles(QWidget& window, DocumentTabs& tabs, RecentFiles& recent);

    void chooseAndOpen();
    /// In the background. A file that is already open comes to the front.
    void open(const QString& path);
    /// A new tab, unmodified. Without a path it is untitled.
    Document& adopt(Layout layout, const QString& path);
    Document& openUntitled(Layout layout);
    /// Whether a file is being read or written.
    bool isBusy() const;

    /// These start a save, unless the user backs out.
    void save(Document& document);
    void saveAs(Document& document);

    void close(Document& document);
    /// Asks about each modified document; false if the user cancels or a save fails.
    bool mayCloseAll();

private:
    Document* documentAt(const QString& path) const;
    void present(const QString& path, Opened opened);
    void offerRepair(const QString& path, const Error& fault, Outcome repaired);
    bool mayClose(Document& document);

    QWidget& m_window;
    DocumentTabs& m_tabs;
    RecentFiles& m_recent;
    int m_opening = 0;
};

} // namespace undercroft
