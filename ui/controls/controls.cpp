#include "ui/controls/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

namespace undercroft {
namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* quietLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = quietLabel(text);
    QFont font = label->font();
    font.setCapitalization(QFont::AllUppercase);
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(font.pointSizeF() * 0.85);
    label->setFont(font);
    return label;
}

QString plainTip(const QString& text)
{
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString plainCaption(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

QString capitalised(const QString& word)
{
    return word.left(1).toUpper() + word.mid(1);
}

QFormLayout* formLayout(QWidget* parent)
{
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(5);
    return form;
}

QSpinBox* numberBox(int minimum, int maximum)
{
    auto* box = new QSpinBox;
    box->setRange(minimum, maximum);
    tameSpinBox(*box);
    return box;
}

QComboBox* choiceBox(const QStringList& choices)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    ignoreWheelUnlessFocused(*box);
    return box;
}

void tameSpinBox(QAbstractSpinBox& box)
{
    box.setKeyboardTracking(false);
    box.setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    ignoreWheelUnlessFocused(box);
}

void ignoreWheelUnlessFocused(QWidget& control)
{
    control.setFocusPolicy(Qt::StrongFocus);
    control.installEventFilter(new WheelGuard(&control));
}

QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& acceptText)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, &dialog);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

int ask(QWidget* parent, const QString& title, const QString& text, const QStringList& answers,
        const QStringList& details)
{
    constexpr int shownDetails = 8;
    QMessageBox box(QMessageBox::Warning, title, text, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    if (!details.isEmpty())
        box.setText(text + "\n\n" + details.mid(0, shownDetails).join(u'\n'));
    if (details.size() > shownDetails)
        box.setDetailedText(details.join(u'\n'));
    QList<QPushButton*> buttons;
    for (const QString& answer : answers) {
        const QMessageBox::ButtonRole role =
            buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole;
        buttons << box.addButton(answer,
                                 buttons.size() + 1 == answers.size() ? QMessageBox::RejectRole : role);
    }
    box.setDefaultButton(buttons.front());
    box.setEscapeButton(buttons.back());
    box.exec();
    return int(box.clickedButton() ? buttons.indexOf(box.clickedButton()) : buttons.size() - 1);
}

void showProblem(QWidget* parent, const QString& title, const QString& text)
{
    auto* box = new QMessageBox(QMessageBox::Warning, title, text, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace undercroft
