#pragma once

#include "core/formats/export/exporter.h"
#include "ui/document/job.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QDialogButtonBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace undercroft {

class Document;
class ExportQueue;
class PictureView;
class TargetForm;
struct ExportPreview;

/// Chooses an export, showing what it would give and leave out, and hands it to the document's ExportQueue.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Document& document, Exporters exporters, QWidget* parent);

    void accept() override;

private:
    QWidget* createChoices();
    QWidget* createPreview();
    ExportTarget firstTarget() const;
    void listRemembered();
    void startPreview();
    void showPreview(const Result<ExportPreview>& preview);

    Document& m_document;
    ExportQueue& m_queue;
    Exporters m_exporters;
    TargetForm* m_form;
    QCheckBox* m_remember;
    QCheckBox* m_onSave;
    QListWidget* m_remembered;
    QWidget* m_rememberedSection;
    PictureView* m_picture;
    QPlainTextEdit* m_text;
    QLabel* m_files;
    QLabel* m_notes;
    QDialogButtonBox* m_buttons;
    QTimer m_typingPause;
    Job m_job;
};

} // namespace undercroft
