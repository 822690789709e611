#pragma once

#include "ui/document/autosaver.h"
#include "ui/window/document_tabs.h"

namespace undercroft {

class Shell;

/// Opening, saving and closing a window's documents.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    /// The file that a layout was read from. Without a path it is untitled.
    struct Source {
        QString path;
        Fingerprint known;
    };

    DocumentFiles(Shell& shell, DocumentTabs& tabs);

    void chooseAndOpen();
    /// In the background. A file that is already open comes to the front.
    void open(const QString& path);
    /// Offers the unsaved work of editors that did not quit in order.
    void offerRecovery();
    /// A new tab, unmodified.
    Document& adopt(Layout layout, const Source& source = {}, std::unique_ptr<RecoveryCopy> copy = {});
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
    struct Reading;

    void read(const QString& path, const std::function<void(Reading)>& done);
    void present(const QString& path, Reading reading);
    void recover(std::unique_ptr<RecoveryCopy> copy);
    void guard(Document& document, Saver& saver);
    Document* documentAt(const QString& path) const;
    bool mayClose(Document& document);
    QWidget* window() const;
    QString lastFolder() const;

    Shell& m_shell;
    DocumentTabs& m_tabs;
};

} // namespace undercroft
