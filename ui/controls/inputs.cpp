#include "ui/controls/inputs.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QEvent>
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
    // Tab goes through widgets in the order in which they joined the dialog, so these get no parent yet.
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QPushButton* actionButton(const QString& text, const char* name, std::function<void()> action)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, std::move(action));
    return button;
}

} // namespace undercroft
