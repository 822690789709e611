#include "ui/dialogs/resize_dialog.h"

#include "core/base/text.h"
#include "core/edit/resize.h"
#include "ui/controls/inputs.h"
#include "ui/controls/labels.h"
#include "ui/dialogs/size_fields.h"
#include "ui/document/document.h"

#include <QButtonGroup>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace undercroft {
namespace {

/// Tries a change of size in the background and reports on it, below the rows of its form.
class ResizeDialog : public QDialog {
public:
    using Trial = std::function<Result<Edited>(const Layout&)>;

    ResizeDialog(Document& document, const QString& title, const QString& verb, QWidget* parent)
        : QDialog(parent), m_document(document), m_buttons(dialogButtons(*this, verb))
    {
        setWindowTitle(title);
        m_report->setObjectName(QStringLiteral("report"));
        m_report->setWordWrap(true);
        m_report->setAlignment(Qt::AlignTop);
        m_report->setMinimumSize(340, fontMetrics().height() * 3);
    }

    QFormLayout& form() { return *m_form; }

    void tryOut(const Trial& trial)
    {
        // Until the report is in, there is nothing to agree to.
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
        m_trial = trial;
        m_job.start([trial, layout = m_document.layout()](const Progress&) { return trial(layout); },
                    [this](const Result<Edited>& result) { report(result); });
    }

    void applyIfAgreed(const QString& stepName)
    {
        m_form->addRow(m_report);
        m_form->addRow(m_buttons);
        if (exec() == Accepted)
            m_document.run(
                stepName, [trial = m_trial](const Layout& layout, const Progress&) { return trial(layout); });
    }

private:
    void report(const Result<Edited>& result)
    {
        QPushButton* agree = m_buttons->button(QDialogButtonBox::Ok);
        agree->setEnabled(result.has_value());
        if (!result)
            return m_report->setText(result.error().message);
        // With no field before them, the focus fell on Cancel while this button was disabled.
        if (m_buttons->isAncestorOf(focusWidget()))
            agree->setFocus();
        const Size size = result->layout.size();
        m_report->setText(
            filled(Text::tr("The map will be %1 × %2. %3"), size.width, size.height,
                   result->notes.isEmpty() ? Text::tr("Nothing is cut.") : result->notes.join(u' ')));
    }

    Document& m_document;
    QFormLayout* m_form = new QFormLayout(this);
    QLabel* m_report = plainLabel();
    QDialogButtonBox* m_buttons;
    Job m_job;
    Trial m_trial;
};

/// A button for each `Anchor`, which is its id in the group.
QWidget* anchorPad(QButtonGroup& group)
{
    const QString arrows = QStringLiteral("↖↑↗←•→↙↓↘");
    auto* pad = new QWidget;
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins(0, 0, 0, 6);
    grid->setSpacing(3);
    grid->setColumnStretch(3, 1);
    for (int index = 0; index < arrows.size(); ++index) {
        auto* button = new QPushButton(arrows[index]);
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setFixedSize(40, 30);
        grid->addWidget(button, index / 3, index % 3);
        group.addButton(button, index);
    }
    group.button(0)->setChecked(true);
    pad->setFocusProxy(group.button(0));
    return pad;
}

} // namespace

void askToResize(Document& document, QWidget* parent)
{
    ResizeDialog dialog(document, Text::tr("Resize Map"), Text::tr("Resize"), parent);
    auto* size = new SizeFields(document.layout().size());
    auto* anchors = new QButtonGroup(&dialog);
    dialog.form().addRow(Text::tr("&Size"), size);
    dialog.form().addRow(Text::tr("&Anchor"), anchorPad(*anchors));
    const auto update = [&dialog, size, anchors] {
        dialog.tryOut([to = size->value(), anchor = Anchor(anchors->checkedId())](const Layout& layout) {
            return resizeLayout(layout, to, anchor);
        });
    };
    QObject::connect(size, &SizeFields::changed, &dialog, update);
    QObject::connect(anchors, &QButtonGroup::idToggled, &dialog, update);
    update();
    size->setFocus(Qt::TabFocusReason);
    dialog.applyIfAgreed(Text::tr("Resize map"));
}

void askToCrop(Document& document, QWidget* parent)
{
    ResizeDialog dialog(document, Text::tr("Crop to Content"), Text::tr("Crop"), parent);
    dialog.tryOut([](const Layout& layout) { return cropToContent(layout); });
    dialog.applyIfAgreed(Text::tr("Crop to content"));
}

} // namespace undercroft
