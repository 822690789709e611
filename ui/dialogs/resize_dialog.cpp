#include "ui/dialogs/resize_dialog.h"

#include "core/base/text.h"
#include "core/edit/resize.h"
#include "ui/controls/controls.h"
#include "ui/dialogs/size_fields.h"
#include "ui/document/document.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace undercroft {

ResizeDialog::ResizeDialog(Document& document, const QString& title, QWidget* parent)
    : QDialog(parent), m_document(document), m_report(plainLabel()), m_buttons(dialogButtons(*this, title))
{
    setWindowTitle(title);
    setLayout(new QFormLayout);
    m_report->setObjectName(QStringLiteral("report"));
    m_report->setWordWrap(true);
    m_report->setAlignment(Qt::AlignTop);
    m_report->setMinimumSize(320, fontMetrics().height() * 3);
}

void ResizeDialog::resize(Document& document, QWidget* parent)
{
    ResizeDialog dialog(document, tr("Resize Map"), parent);
    auto* size = new SizeFields(document.layout().size());
    auto* form = static_cast<QFormLayout*>(dialog.layout());
    form->addRow(tr("&Size"), size);
    form->addRow(tr("&Anchor"), dialog.createAnchors());
    const auto update = [&dialog, size] {
        dialog.tryOut([to = size->value(), anchor = Anchor(dialog.m_anchors->checkedId())](
                          const Layout& layout) { return resizeLayout(layout, to, anchor); });
    };
    connect(size, &SizeFields::changed, &dialog, update);
    connect(dialog.m_anchors, &QButtonGroup::idToggled, &dialog, update);
    update();
    size->setFocus(Qt::TabFocusReason);
    dialog.ask();
}

void ResizeDialog::crop(Document& document, QWidget* parent)
{
    ResizeDialog dialog(document, tr("Crop to Content"), parent);
    dialog.tryOut([](const Layout& layout) { return cropToContent(layout); });
    dialog.ask();
}

QWidget* ResizeDialog::createAnchors()
{
    const QString arrows = QStringLiteral("↖↑↗←•→↙↓↘");
    auto* pad = new QWidget;
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->setColumnStretch(3, 1);
    m_anchors = new QButtonGroup(this);
    for (int index = 0; index < arrows.size(); ++index) {
        auto* button = new QPushButton(arrows[index]);
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setFixedSize(40, 30);
        grid->addWidget(button, index / 3, index % 3);
        m_anchors->addButton(button, index);
    }
    m_anchors->button(0)->setChecked(true);
    pad->setFocusProxy(m_anchors->button(0));
    return pad;
}

void ResizeDialog::tryOut(const Trial& trial)
{
    // Until the report is in, there is nothing to agree to.
    QPushButton* accept = m_buttons->button(QDialogButtonBox::Ok);
    accept->setEnabled(false);
    m_trial = trial;
    m_job.start([trial, layout = m_document.layout()](const Progress&) { return trial(layout); },
                [this, accept](const Result<Edited>& result) {
                    accept->setEnabled(result.has_value());
                    if (!result)
                        return m_report->setText(result.error().message);
                    const Size size = result->layout.size();
                    m_report->setText(
                        filled(tr("The map will be %1 × %2. %3"), size.width, size.height,
                               result->notes.isEmpty() ? tr("Nothing is cut.") : result->notes.join(u' ')));
                });
}

void ResizeDialog::ask()
{
    auto* form = static_cast<QFormLayout*>(layout());
    form->addRow(m_report);
    form->addRow(m_buttons);
    if (exec() == Accepted)
        m_document.run(windowTitle(),
                       [trial = m_trial](const Layout& layout, const Progress&) { return trial(layout); });
}

} // namespace undercroft
