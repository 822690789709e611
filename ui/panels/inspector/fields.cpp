#include "ui/panels/inspector/fields.h"

#include "core/base/text.h"
#include "core/edit/wording.h"
#include "ui/controls/inputs.h"

#include <QKeyEvent>

namespace undercroft {
namespace {

QString severalValues()
{
    return Text::tr("Several");
}

} // namespace

bool isEnter(const QKeyEvent& event)
{
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) &&
           !event.modifiers().testFlag(Qt::ShiftModifier);
}

TextField::TextField()
{
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (text() != m_shown && entered)
            entered(m_shown = text());
    });
}

void TextField::showValue(const std::optional<QString>& value)
{
    setPlaceholderText(value ? QString() : severalValues());
    m_shown = value.value_or(QString());
    if (text() != m_shown) {
        setText(m_shown);
        setCursorPosition(0);
    }
}

void TextField::keyPressEvent(QKeyEvent* event)
{
    QLineEdit::keyPressEvent(event);
    // An entry that moved the focus on has already decided where the keys go next.
    if (!hasFocus())
        event->accept();
}

ProseField::ProseField()
{
    constexpr int shownLines = 5;
    setTabChangesFocus(true);
    setFixedHeight(fontMetrics().lineSpacing() * (shownLines + 1));
    setToolTip(Text::tr("Shift+Enter begins a new line."));
}

void ProseField::showValue(const std::optional<QString>& value)
{
    setPlaceholderText(value ? QString() : severalValues());
    if (const QString text = value.value_or(QString()); toPlainText() != text)
        setPlainText(text);
}

void ProseField::keyPressEvent(QKeyEvent* event)
{
    if (!isEnter(*event))
        return QPlainTextEdit::keyPressEvent(event);
    finish();
    event->ignore();
}

void ProseField::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        finish();
}

void ProseField::finish()
{
    if (!document()->isModified())
        return;
    document()->setModified(false);
    entered(toPlainText());
}

ChoiceField::ChoiceField(const std::vector<Choice>& choices, bool editable)
{
    ignoreWheelUnlessFocused(*this);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    for (const auto& [value, label] : choices)
        addItem(label, value);
    connect(this, &QComboBox::activated, this, [this](int index) { entered(itemData(index).toString()); });
    if (!editable)
        return;
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    connect(lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (lineEdit()->isModified())
            entered(currentText().trimmed());
    });
}

void ChoiceField::showValue(const std::optional<QString>& value)
{
    setPlaceholderText(value ? capitalised(*value) : severalValues());
    setCurrentIndex(value ? findData(*value) : -1);
    if (isEditable()) {
        lineEdit()->setPlaceholderText(value ? QString() : severalValues());
        lineEdit()->setText(value.value_or(QString()));
    }
}

FlagField::FlagField()
{
    connect(this, &QCheckBox::clicked, this, [this](bool on) { entered(on); });
}

void FlagField::showValue(std::optional<bool> value)
{
    const Qt::CheckState known = value.value_or(false) ? Qt::Checked : Qt::Unchecked;
    setCheckState(value ? known : Qt::PartiallyChecked);
}

NumberField::NumberField(int minimum, int maximum) : m_minimum(minimum)
{
    setRange(minimum, maximum);
    tameSpinBox(*this);
    connect(this, &QSpinBox::valueChanged, this, [this](int number) {
        if (number >= m_minimum)
            entered(number);
    });
}

void NumberField::showValue(std::optional<int> value)
{
    // A spin box shows its special text at its minimum, so that is one below the real range.
    const QSignalBlocker quiet(this);
    setMinimum(value ? m_minimum : m_minimum - 1);
    setSpecialValueText(value ? QString() : severalValues());
    setValue(value.value_or(m_minimum - 1));
}

} // namespace undercroft
