#include "ui/window/document_files.h"

#include "core/base/text.h"
#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "ui/controls/controls.h"
#include "ui/document/saver.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace undercroft {
namespace {

struct Reading {
    Result<Opened> opened;
    std::optional<Outcome> repaired; ///< When it could not be opened as it is, but can be mended.
};

Reading readForEditing(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return {failure(bytes)};
    Reading reading{readAnyLayout(*bytes, QFileInfo(path).fileName())};
    if (!reading.opened) {
        if (Result<Outcome> repaired = repairLayout(*bytes))
            reading.repaired = std::move(*repaired);
    }
    return reading;
}

QString lastFolder()
{
    const QStringList recent = RecentFiles::paths();
    return recent.isEmpty() ? QDir::currentPath() : QFileInfo(recent.front()).absolutePath();
}

std::unique_ptr<QMessageBox> question(QWidget& parent, const QString& title, const QString& text,
                                      QMessageBox::StandardButtons buttons)
{
    auto box = std::make_unique<QMessageBox>(QMessageBox::Warning, title, text, buttons, &parent);
    box->setTextFormat(Qt::PlainText);
    return box;
}

} // namespace

DocumentFiles::DocumentFiles(QWidget& window, DocumentTabs& tabs, RecentFiles& recent)
    : m_window(window), m_tabs(tabs), m_recent(recent)
{
    connect(&tabs, &DocumentTabs::closeRequested, this, &DocumentFiles::close);
}

void DocumentFiles::chooseAndOpen()
{
    for (const QString& path : QFileDialog::getOpenFileNames(&m_window, tr("Open"), lastFolder(),
                                                             openFilters().join(QStringLiteral(";;"))))
        open(path);
}

void DocumentFiles::open(const QString& path)
{
    auto* job = new Job(this);
    ++m_opening;
    job->start([path](const Progress&) { return readForEditing(path); },
               [this, job, file = QFileInfo(path).absoluteFilePath()](Reading reading) {
                   job->deleteLater();
                   --m_opening;
                   if (const Document* already = documentAt(file))
                       m_tabs.bringToFront(*already);
                   else if (reading.opened)
                       present(file, std::move(*reading.opened));
                   else if (reading.repaired)
                       offerRepair(file, reading.opened.error(), std::move(*reading.repaired));
                   else
                       showProblem(&m_window, tr("Cannot open the file"), reading.opened.error().message);
               });
}

void DocumentFiles::present(const QString& path, Opened opened)
{
    // A sample is built in, and an imported map is another program's file: neither is saved over.
    const bool isSample = path.startsWith(u':');
    Document& document = adopt(std::move(opened.layout), isSample || opened.imported() ? QString() : path);
    if (!isSample)
        m_recent.add(path);
    if (opened.imported()) {
        document.markUnsaved();
        opened.notes.prepend(filled(tr("Imported from %1."), opened.importedFrom));
        document.note(opened.notes.join(u' '));
    }
}

void DocumentFiles::offerRepair(const QString& path, const Error& fault, Outcome repaired)
{
    constexpr int shownChanges = 8;
    const auto box = question(m_window, tr("The file needs repair"), fault.message, QMessageBox::Cancel);
    box->setInformativeText(
        plainTip(tr("A mended copy can be opened, and the file left as it is until you save:") + "\n\n" +
                 repaired.notes.mid(0, shownChanges).join(u'\n')));
    if (repaired.notes.size() > shownChanges)
        box->setDetailedText(repaired.notes.join(u'\n'));
    QPushButton* mend = box->addButton(tr("Open &Mended Copy"), QMessageBox::AcceptRole);
    box->setDefaultButton(mend);
    box->exec();
    if (box->clickedButton() == mend)
        adopt(std::move(repaired.layout), path).markUnsaved();
}

Document& DocumentFiles::openUntitled(Layout layout)
{
    const bool blank = layout.rooms().empty() && layout.subregions().empty();
    Document& document = adopt(std::move(layout), {});
    if (!blank)
        document.markUnsaved();
    return document;
}

Document& DocumentFiles::adopt(Layout layout, const QString& path)
{
    auto document = std::make_unique<Document>(std::move(layout), path);
    connect(new Saver(*document), &Saver::failed, this, [this](const Error& error) {
        showProblem(&m_window, tr("The layout was not saved"), error.message);
    });
    connect(document.get(), &Document::saved, this,
            [this, saved = document.get()] { m_recent.add(saved->path()); });
    return m_tabs.add(std::move(document));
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
    return m_opening > 0 || std::ranges::any_of(m_tabs.documents(), [](const Document* document) {
               return Saver::of(*document).isSaving();
           });
}

void DocumentFiles::save(Document& document)
{
    if (document.path().isEmpty())
        return saveAs(document);
    if (Saver::of(document).fileChangedOutside()) {
        const auto box =
            question(m_window, tr("The file has changed"),
                     filled(tr("Another program has changed %1 since it was opened here."), document.title()),
                     QMessageBox::Cancel);
        const QPushButton* replace = box->addButton(tr("&Replace It"), QMessageBox::DestructiveRole);
        QPushButton* elsewhere = box->addButton(tr("Save &As…"), QMessageBox::AcceptRole);
        box->setDefaultButton(elsewhere);
        box->exec();
        if (box->clickedButton() == elsewhere)
            saveAs(document);
        if (box->clickedButton() != replace)
            return;
    }
    Saver::of(document).save(document.path());
}

void DocumentFiles::saveAs(Document& document)
{
    QFileDialog dialog(&m_window, tr("Save As"), lastFolder(),
                       filled(tr("Layouts (*%1)"), QString(layoutSuffix)));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(layoutSuffix);
    dialog.selectFile(document.path().isEmpty() ? tr("untitled") + layoutSuffix : document.path());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().front();
    if (const Document* other = documentAt(path); other && other != &document)
        return showProblem(&m_window, tr("The layout was not saved"),
                           filled(tr("%1 is open in another tab. Close it first."), other->title()));
    Saver::of(document).save(path);
}

bool DocumentFiles::mayClose(Document& document)
{
    Saver::of(document).finish();
    if (!document.isModified())
        return true;
    m_tabs.bringToFront(document);
    const auto box =
        question(m_window, tr("Unsaved changes"), filled(tr("Save the changes to %1?"), document.title()),
                 QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    if (const int answer = box->exec(); answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    save(document);
    Saver::of(document).finish();
    return !document.isModified();
}

void DocumentFiles::close(Document& document)
{
    if (mayClose(document))
        m_tabs.remove(document);
}

bool DocumentFiles::mayCloseAll()
{
    return std::ranges::all_of(m_tabs.documents(),
                               [this](Document* document) { return mayClose(*document); });
}

} // namespace undercroft
