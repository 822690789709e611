#include "ui/tools/options.h"

#include "core/base/text.h"
#include "core/edit/clip.h"
#include "core/edit/key_names.h"
#include "ui/controls/arranging.h"
#include "ui/controls/icons.h"
#include "ui/controls/inputs.h"
#include "ui/controls/labels.h"
#include "ui/tools/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace undercroft {
namespace {

class NameBox : public QComboBox {
public:
    explicit NameBox(std::function<QStringList()> known) : m_known(std::move(known))
    {
        setEditable(true);
        setInsertPolicy(NoInsert);
        setCompleter(nullptr);
        setMinimumContentsLength(12);
    }

    void showPopup() override
    {
        const QString typed = currentText();
        clear();
        addItems(m_known());
        setCurrentIndex(findText(typed));
        setEditText(typed);
        QComboBox::showPopup();
    }

private:
    std::function<QStringList()> m_known;
};

template <typename Control>
Control* described(Control* control, const QString& name, const QString& tip)
{
    control->setObjectName(name);
    control->setToolTip(tip);
    return control;
}

} // namespace

QCheckBox* checkOption(const QString& name, const QString& text, const QString& tip, bool& value)
{
    auto* box = new QCheckBox(text);
    box->setChecked(value);
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::toggled, box, [&value](bool checked) { value = checked; });
    return described(box, name, tip);
}

QCheckBox* carveOption(bool& value)
{
    return checkOption(QStringLiteral("carve"), Text::tr("Carve into rooms"),
                       Text::tr("Also take cells from the unpinned rooms beneath."), value);
}

QString carveHint(bool carves)
{
    return carves ? Text::tr("Alt: do not carve") : Text::tr("Alt: carve");
}

QSpinBox* numberOption(const QString& name, const QString& tip, int minimum, int maximum, int& value)
{
    QSpinBox* box = numberBox(minimum, maximum);
    box->setValue(value);
    QObject::connect(box, &QSpinBox::valueChanged, box, [&value](int number) { value = number; });
    return described(box, name, tip);
}

QComboBox* choiceOption(const QString& name, const QString& tip, const QStringList& choices, int index,
                        std::function<void(int)> chosen)
{
    QComboBox* box = choiceBox(choices);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setCurrentIndex(index);
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QComboBox::currentIndexChanged, box, std::move(chosen));
    return described(box, name, tip);
}

QWidget* buttonsOption(const QString& name, const QStringList& choices, int index,
                       const std::function<void(int)>& chosen)
{
    QWidgetList buttons;
    for (int choice = 0; choice < choices.size(); ++choice) {
        auto* button = new QToolButton;
        button->setObjectName(name + u'.' + toText(choice));
        button->setText(choices[choice]);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(choice == index);
        QObject::connect(button, &QToolButton::clicked, button, [chosen, choice] { chosen(choice); });
        buttons << button;
    }
    chosen(index);
    return sideBySide(buttons, 2);
}

QToolButton* actionOption(const QString& name, const QString& text, std::function<void()> action)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(name));
    button->setText(text);
    button->setToolButtonStyle(button->icon().isNull() ? Qt::ToolButtonTextOnly
                                                       : Qt::ToolButtonTextBesideIcon);
    QObject::connect(button, &QToolButton::clicked, button, std::move(action));
    return button;
}

QWidget* orientButtons(const std::function<void(Orientation)>& orient)
{
    return sideBySide(
        {actionOption("flip-horizontal", Text::tr("Flip Horizontally"), [orient] { orient(flipAcross); }),
         actionOption("flip-vertical", Text::tr("Flip Vertically"), [orient] { orient(flipUpsideDown); }),
         actionOption("rotate", Text::tr("Rotate"), [orient] { orient(turnClockwise); })});
}

QComboBox* nameOption(const QString& name, const QString& tip, const QString& placeholder, QString& value,
                      std::function<QStringList()> known)
{
    QComboBox* box = new NameBox(std::move(known));
    box->setEditText(value);
    box->lineEdit()->setPlaceholderText(placeholder);
    QObject::connect(box, &QComboBox::editTextChanged, box,
                     [&value](const QString& text) { value = text.trimmed(); });
    return described(box, name, tip);
}

QComboBox* keyOption(const QString& name, const QString& tip, QString& value, const Workspace& workspace)
{
    return nameOption(name, tip, Text::tr("Automatic"), value, [&workspace] {
        QStringList names;
        for (const KeyName& key : keyNamesIn(workspace.document()->layout()))
            names << key.text();
        return names;
    });
}

QWidget* labelled(const QString& label, QWidget* control)
{
    control->setAccessibleName(label);
    return sideBySide({quietLabel(label), control});
}

} // namespace undercroft
