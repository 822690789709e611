#include "ui/window/document_files.h"

#include "core/base/text.h"
#include "core/formats/import/import.h"
#include "core/formats/layout_file.h"
#include "core/formats/layout_folder.h"
#include "core/formats/read_file.h"
#include "ui/controls/messages.h"
#include "ui/controls/progress_box.h"
#include "ui/document/export_queue.h"
#include "ui/document/file_claim.h"
#include "ui/document/file_watch.h"
#include "ui/document/recent_files.h"
#include "ui/window/file_questions.h"
#include "ui/window/shell.h"

#include <QFileDialog>

namespace undercroft {

struct DocumentFiles::Reading {
    Result<Opened> opened;
    std::optional<Outcome> repaired; ///< When it cannot be opened as it is, but can be mended.
    Fingerprint fingerprint;
};

DocumentFiles::DocumentFiles(Shell& shell, DocumentTabs& tabs) : m_shell(shell), m_tabs(tabs)
{
    connect(&tabs, &DocumentTabs::closeRequested, this, &DocumentFiles::close);
}

QWidget* DocumentFiles::window() const
{
    return &m_shell.widget();
}

QString DocumentFiles::lastFolder() const
{
    const QStringList& recent = m_shell.recentFiles().paths();
    return recent.isEmpty() ? QDir::currentPath() : QFileInfo(recent.front()).absolutePath();
}

void DocumentFiles::chooseAndOpen()
{
    for (const QString& path : QFileDialog::getOpenFileNames(window(), tr("Open"), lastFolder(),
                                                             openFilters().join(QStringLiteral(";;"))))
        open(path);
}

void DocumentFiles::read(const QString& path, const std::function<void(Reading)>& done)
{
    auto* job = new Job(this);
    QProgressDialog* box =
        progressBox(window(), tr("Open"), filled(tr("Opening %1…"), QFileInfo(path).fileName()));
    const auto end = [job, box] {
        job->cancel();
        job->deleteLater();
        box->reset();
        box->hide();
        box->deleteLater();
    };
    connect(box, &QProgressDialog::canceled, job, end);
    job->start(
        [path](const Progress&) {
            const Result<QByteArray> bytes = readFile(path);
            if (!bytes)
                return Reading{failure(bytes)};
            Reading reading{readAnyLayout(*bytes, QFileInfo(path).fileName()), {}, fingerprintOf(*bytes)};
            if (reading.opened)
                return reading;
            if (Result<Outcome> repaired = repairLayout(*bytes))
                reading.repaired = *std::move(repaired);
            return reading;
        },
        [end, done](Reading reading) {
            end();
            done(std::move(reading));
        });
}

void DocumentFiles::open(const QString& path)
{
    read(path, [this, file = QFileInfo(path).absoluteFilePath()](Reading reading) {
        if (const Document* already = documentAt(file)) {
            m_tabs.bringToFront(*already);
        } else if (reading.opened) {
            present(file, std::move(reading));
        } else if (!reading.repaired) {
            showProblem(window(), tr("Cannot open the file"), reading.opened.error().message);
        } else if (askToRepair(window(), reading.opened.error().message, reading.repaired->notes)) {
            adopt(std::move(reading.repaired->layout), {file, reading.fingerprint}).markUnsaved();
        }
    });
}

void DocumentFiles::present(const QString& path, Reading reading)
{
    // A sample is built in, and an imported map is another program's file: neither is saved over.
    Opened& opened = *reading.opened;
    const bool isSample = path.startsWith(u':');
    Document& document = adopt(std::move(opened.layout),
                               isSample || opened.imported() ? Source{} : Source{path, reading.fingerprint});
    if (!isSample)
        m_shell.recentFiles().add(path);
    if (opened.imported()) {
        document.markUnsaved();
        document.note(opened.notes.join(u' '));
    }
}

void DocumentFiles::offerRecovery()
{
    std::vector<std::unique_ptr<RecoveryCopy>> copies =
        RecoveryCopy::abandoned(m_shell.services().recovery.folder);
    if (copies.empty())
        return;
    QStringList titles;
    for (const auto& copy : copies) {
        const QDateTime written = QFileInfo(copy->layoutPath()).lastModified();
        titles << filled(tr("%1, from %2"), copy->source().title,
                         QLocale().toString(written, QLocale::ShortFormat));
    }
    const RecoveryAnswer answer = askToRecover(window(), titles);
    for (auto& copy : copies) {
        if (answer == RecoveryAnswer::Recover)
            recover(std::move(copy));
        else if (answer == RecoveryAnswer::Discard)
            copy->discard();
    }
}

void DocumentFiles::recover(std::unique_ptr<RecoveryCopy> copy)
{
    const QString path = copy->layoutPath();
    read(path,
         [this, held = std::make_shared<std::unique_ptr<RecoveryCopy>>(std::move(copy))](Reading reading) {
             if (!reading.opened && !reading.repaired)
                 return showProblem(window(), tr("Cannot recover the work"), reading.opened.error().message);
             const RecoveryCopy::Source source = (*held)->source();
             // The same file may have been named on the command line: the recovered work takes its place.
             if (const Document* plain = documentAt(source.path); plain && !plain->isModified())
                 m_tabs.remove(*plain);
             Layout& layout = reading.opened ? reading.opened->layout : reading.repaired->layout;
             adopt(std::move(layout), documentAt(source.path) ? Source{} : Source{source.path, source.known},
                   std::move(*held))
                 .markUnsaved();
         });
}

Document& DocumentFiles::openUntitled(Layout layout)
{
    const bool blank = layout.rooms().empty() && layout.subregions().empty();
    Document& document = adopt(std::move(layout));
    if (!blank)
        document.markUnsaved();
    return document;
}

Document& DocumentFiles::adopt(Layout layout, const Source& source, std::unique_ptr<RecoveryCopy> copy)
{
    // Adding the tab announces the document to features, which may connect to its saver.
    auto created = std::make_unique<Document>(std::move(layout), source.path);
    Saver& saver = *new Saver(*created, source.known);
    Document& document = m_tabs.add(std::move(created));
    new Autosaver(document, saver, m_shell.services().recovery, std::move(copy));
    guard(document, saver);
    connect(&document, &Document::saved, this,
            [this, &document] { m_shell.recentFiles().add(document.path()); });
    return document;
}

void DocumentFiles::guard(Document& document, Saver& saver)
{
    connect(&saver, &Saver::failed, this, [this](const Error& error) {
        showProblem(window(), tr("The layout was not saved"), error.message);
    });
    connect(&saver, &Saver::conflicted, this, [this, &document, &saver] {
        const ConflictAnswer answer = askBeforeSavingOver(window(), document.title());
        if (answer == ConflictAnswer::SaveAs)
            saveAs(document);
        else if (answer == ConflictAnswer::Replace)
            saver.saveOver(document.path());
    });

    auto* watch = new FileWatch(document, saver);
    connect(watch, &FileWatch::damaged, this, [this](const Error& error) {
        showProblem(window(), tr("The file has changed"),
                    filled(tr("%1\n\nAnother program left the file like this. The layout here is as it was."),
                           error.message));
    });
    connect(watch, &FileWatch::diverged, this, [this, &document, watch](const FileWatch::Content& content) {
        if (askToReload(window(), document.title()))
            watch->reload(content);
    });

    if ((new FileClaim(document, m_shell.services().claimFolder))->isContested())
        showProblem(
            window(), tr("The file is already open"),
            filled(tr("%1 is open in another Undercroft window too. Each will notice when the other saves."),
                   document.title()));
}

Document* DocumentFiles::documentAt(const QString& path) const
{
    for (Document* document : m_tabs.documents()) {
        if (QFileInfo::exists(path) && QFileInfo(document->path()) == QFileInfo(path))
            return document;
    }
    return nullptr;
}

bool DocumentFiles::isBusy() const
{
    return std::ranges::any_of(findChildren<Job*>(), &Job::isRunning) ||
           std::ranges::any_of(m_tabs.documents(),
                               [](const Document* document) { return Saver::of(*document).isSaving(); });
}

void DocumentFiles::save(Document& document)
{
    if (document.path().isEmpty())
        saveAs(document);
    else
        Saver::of(document).save();
}

void DocumentFiles::saveAs(Document& document)
{
    QFileDialog dialog(window(), tr("Save As"), lastFolder(),
                       filled(tr("Layouts (*%1)"), QString(layoutSuffix)));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(layoutSuffix);
    const QString proposed = fileStemFor(document.layout().settings().name) + layoutSuffix;
    dialog.selectFile(document.path().isEmpty() ? proposed : document.path());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().front();
    if (const Document* other = documentAt(path); other && other != &document)
        return showProblem(window(), tr("The layout was not saved"),
                           filled(tr("%1 is open in another tab. Close it first."), other->title()));
    Saver::of(document).saveOver(path);
}

bool DocumentFiles::mayClose(Document& document)
{
    Saver::of(document).finish();
    if (!ExportQueue::of(document).finish())
        return false;
    if (!document.isModified())
        return true;
    m_tabs.bringToFront(document);
    const ClosingAnswer answer = askBeforeClosing(window(), document.title());
    if (answer != ClosingAnswer::Save)
        return answer == ClosingAnswer::Discard;
    save(document);
    Saver::of(document).finish();
    return ExportQueue::of(document).finish() && !document.isModified();
}

void DocumentFiles::close(Document& document)
{
    if (!mayClose(document))
        return;
    Autosaver::of(document).discard();
    m_tabs.remove(document);
}

bool DocumentFiles::mayCloseAll()
{
    const QList<Document*> documents = m_tabs.documents();
    if (!std::ranges::all_of(documents, [this](Document* document) { return mayClose(*document); }))
        return false;
    for (const Document* document : documents)
        Autosaver::of(*document).discard();
    return true;
}

} // namespace undercroft
