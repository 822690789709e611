#include "ui/dialogs/export/export_dialog.h"

#include "core/base/text.h"
#include "core/formats/layout_file.h"
#include "core/formats/layout_folder.h"
#include "ui/controls/arranging.h"
#include "ui/controls/inputs.h"
#include "ui/controls/labels.h"
#include "ui/dialogs/dialog_size.h"
#include "ui/dialogs/export/export_preview.h"
#include "ui/dialogs/export/picture_view.h"
#include "ui/dialogs/export/target_form.h"
#include "ui/document/export_queue.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace undercroft {

ExportDialog::ExportDialog(Document& document, Exporters exporters, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_queue(ExportQueue::of(document)),
      m_exporters(exporters),
      m_form(new TargetForm(document, exporters)),
      m_remember(new QCheckBox(tr("&Remember this export, for Export Again"))),
      m_onSave(new QCheckBox(tr("Repeat remembered exports on every &save"))),
      m_remembered(new QListWidget),
      m_rememberedSection(new QWidget),
      m_picture(new PictureView),
      m_text(new QPlainTextEdit),
      m_files(quietLabel()),
      m_notes(plainLabel()),
      m_buttons(dialogButtons(*this, tr("Export")))
{
    setWindowTitle(tr("Export"));
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(18);
    grid->addWidget(createChoices(), 0, 0);
    grid->addWidget(createPreview(), 0, 1);
    grid->addWidget(m_buttons, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    resizeWithinWindow(*this, {1060, 620});

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(120);
    connect(&m_typingPause, &QTimer::timeout, this, &ExportDialog::startPreview);
    m_form->setTarget(firstTarget());
    connect(m_form, &TargetForm::changed, this, [this] {
        m_job.cancel();
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
        m_typingPause.start();
    });
    listRemembered();
    startPreview();
}

QWidget* ExportDialog::createChoices()
{
    m_remember->setObjectName("remember");
    m_remember->setChecked(true);
    m_onSave->setObjectName("onSave");
    m_onSave->setChecked(m_document.layout().settings().exportOnSave);
    m_remembered->setObjectName("remembered");
    m_remembered->setMaximumHeight(130);
    m_remembered->setFrameShape(QFrame::NoFrame);
    const auto showCurrent = [this] {
        if (const int row = m_remembered->currentRow(); row >= 0)
            m_form->setTarget(m_queue.remembered()[row]);
    };
    connect(m_remembered, &QListWidget::currentRowChanged, this, showCurrent);
    connect(m_remembered, &QListWidget::itemClicked, this, showCurrent);
    QPushButton* forget = actionButton(tr("For&get"), "forget", [this] {
        m_queue.forget(m_remembered->currentRow());
        listRemembered();
    });

    auto* section = new QVBoxLayout(m_rememberedSection);
    section->setContentsMargins({});
    section->addWidget(fieldWith(headingLabel(tr("Remembered")), {forget}));
    section->addWidget(m_remembered);

    auto* choices = new QWidget;
    choices->setFixedWidth(400);
    auto* column = new QVBoxLayout(choices);
    column->setContentsMargins({});
    column->addWidget(m_form);
    column->addSpacing(8);
    column->addWidget(m_remember);
    column->addWidget(m_onSave);
    column->addStretch(1);
    column->addWidget(m_rememberedSection);
    return choices;
}

QWidget* ExportDialog::createPreview()
{
    m_picture->setObjectName("picture");
    m_text->setObjectName("text");
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setTabChangesFocus(true);
    m_text->hide();
    m_files->setObjectName("files");
    m_files->setWordWrap(true);
    m_notes->setObjectName("notes");
    m_notes->setWordWrap(true);
    m_notes->setAlignment(Qt::AlignTop);
    m_notes->setMinimumHeight(fontMetrics().height() * 3);

    auto* preview = new QWidget;
    auto* column = new QVBoxLayout(preview);
    column->setContentsMargins({});
    column->addWidget(m_picture, 1);
    column->addWidget(m_text, 1);
    column->addWidget(m_files);
    column->addWidget(m_notes);
    return preview;
}

ExportTarget ExportDialog::firstTarget() const
{
    const QString name = m_document.path().isEmpty() ? fileStemFor(m_document.layout().settings().name)
                                                     : layoutBaseName(m_document.path());
    return resolvedTarget({name + '.' + m_exporters.front().extensions.front()}, m_document.path());
}

void ExportDialog::listRemembered()
{
    {
        const QSignalBlocker whileRowsGo(m_remembered);
        m_remembered->clear();
    }
    for (const ExportTarget& target : m_document.layout().settings().exports)
        m_remembered->addItem(target.path);
    m_remembered->setCurrentRow(m_remembered->count() - 1);
    m_rememberedSection->setVisible(m_remembered->count() > 0);
}

void ExportDialog::startPreview()
{
    m_files->setText(tr("Making the preview…"));
    m_job.start([layout = m_document.layout(), target = m_form->target(), exporters = m_exporters](
                    const Progress& progress) { return previewExport(layout, target, exporters, progress); },
                [this](const Result<ExportPreview>& preview) { showPreview(preview); });
}

void ExportDialog::showPreview(const Result<ExportPreview>& preview)
{
    const ExportPreview shown = preview.value_or(ExportPreview());
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(preview.has_value());
    m_picture->setImage(shown.picture);
    m_text->setPlainText(shown.text);
    m_picture->setVisible(shown.text.isEmpty());
    m_text->setVisible(!shown.text.isEmpty());
    m_files->setText(preview ? shown.files.join(", ") : tr("This cannot be exported."));
    m_notes->setText(preview ? shown.notes.join('\n') : preview.error().message);
}

void ExportDialog::accept()
{
    const ExportTarget target = m_form->target();
    // A path that came with the layout has not been chosen here merely by opening this dialog.
    const bool chosen = !std::ranges::contains(m_queue.remembered(), target.path, &ExportTarget::path);
    if (m_remember->isChecked() && !target.path.isEmpty())
        m_queue.remember(target);
    m_queue.setExportOnSave(m_onSave->isChecked());
    m_queue.run({{target, chosen}});
    QDialog::accept();
}

} // namespace undercroft
