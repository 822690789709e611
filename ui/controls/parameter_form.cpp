#include "ui/controls/parameter_form.h"

#include "core/edit/wording.h"
#include "ui/controls/arranging.h"
#include "ui/controls/inputs.h"
#include "ui/controls/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>

namespace undercroft {
namespace {

QDoubleSpinBox* decimalBox(const ParameterSpec& spec, double step)
{
    auto* box = new QDoubleSpinBox;
    box->setRange(spec.minimum, spec.maximum);
    box->setSingleStep(step);
    tameSpinBox(*box);
    return box;
}

} // namespace

ParameterEditor::ParameterEditor(const ParameterSpec& spec, const ParameterValue& value, QWidget* parent)
    : QWidget(parent)
{
    setObjectName(spec.name);
    setToolTip(spec.help);
    (new QHBoxLayout(this))->setContentsMargins({});
    if (std::holds_alternative<bool>(value))
        buildCheckBox();
    else if (std::holds_alternative<int>(value))
        buildWholeNumber(spec);
    else if (std::holds_alternative<double>(value))
        buildNumber(spec);
    else if (std::holds_alternative<Weights>(value))
        buildWeights(spec);
    else if (spec.choices.isEmpty())
        buildText();
    else
        buildChoice(spec);
    setValue(value);
}

void ParameterEditor::setValue(const ParameterValue& value)
{
    const QSignalBlocker quiet(this);
    m_write(value);
}

void ParameterEditor::setLowestText(const QString& text)
{
    findChild<QSpinBox*>()->setSpecialValueText(text);
}

void ParameterEditor::add(QWidget* control)
{
    layout()->addWidget(control);
    setFocusProxy(control);
}

void ParameterEditor::buildCheckBox()
{
    auto* box = new QCheckBox;
    add(box);
    connect(box, &QCheckBox::toggled, this, &ParameterEditor::committed);
    m_read = [box] { return box->isChecked(); };
    m_write = [box](const ParameterValue& value) { box->setChecked(std::get<bool>(value)); };
}

void ParameterEditor::buildWholeNumber(const ParameterSpec& spec)
{
    QSpinBox* box = numberBox(int(spec.minimum), int(spec.maximum));
    add(box);
    connect(box, &QSpinBox::valueChanged, this, &ParameterEditor::committed);
    m_read = [box] { return box->value(); };
    m_write = [box](const ParameterValue& value) { box->setValue(std::get<int>(value)); };
}

void ParameterEditor::buildNumber(const ParameterSpec& spec)
{
    const bool isShare = spec.minimum == 0 && spec.maximum == 1;
    QDoubleSpinBox* box = decimalBox(spec, isShare ? 0.05 : 0.1);
    m_read = [box] { return box->value(); };
    m_write = [box](const ParameterValue& value) { box->setValue(std::get<double>(value)); };
    if (!isShare) {
        add(box);
        connect(box, &QDoubleSpinBox::valueChanged, this, &ParameterEditor::committed);
        return;
    }
    constexpr int percent = 100;
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, percent);
    ignoreWheelUnlessFocused(*slider);
    add(slider);
    add(box);
    connect(slider, &QSlider::valueChanged, box,
            [box](int position) { box->setValue(double(position) / percent); });
    connect(slider, &QSlider::sliderReleased, this, &ParameterEditor::committed);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, slider](double share) {
        slider->setValue(qRound(share * percent));
        if (slider->isSliderDown())
            emit edited();
        else
            emit committed();
    });
}

void ParameterEditor::buildChoice(const ParameterSpec& spec)
{
    QComboBox* box = choiceBox();
    for (const QString& choice : spec.choices)
        box->addItem(capitalised(choice), choice);
    add(box);
    connect(box, &QComboBox::currentIndexChanged, this, &ParameterEditor::committed);
    m_read = [box] { return box->currentData().toString(); };
    m_write = [box](const ParameterValue& value) {
        box->setCurrentIndex(box->findData(std::get<QString>(value)));
    };
}

void ParameterEditor::buildText()
{
    auto* line = new QLineEdit;
    add(line);
    connect(line, &QLineEdit::editingFinished, this, &ParameterEditor::committed);
    m_read = [line] { return line->text(); };
    m_write = [line](const ParameterValue& value) { line->setText(std::get<QString>(value)); };
}

void ParameterEditor::buildWeights(const ParameterSpec& spec)
{
    auto* list = new QWidget;
    QFormLayout* rows = formLayout(list);
    QMap<QString, QDoubleSpinBox*> boxes;
    for (const QString& name : spec.choices) {
        QDoubleSpinBox* box = decimalBox(spec, 1);
        box->setDecimals(1);
        box->setObjectName(name);
        rows->addRow(quietLabel(capitalised(name)), box);
        connect(box, &QDoubleSpinBox::valueChanged, this, &ParameterEditor::committed);
        boxes.insert(name, box);
    }
    layout()->addWidget(list);
    m_read = [boxes] {
        Weights weights;
        for (const auto& [name, box] : boxes.asKeyValueRange()) {
            if (box->value() > 0)
                weights.insert(name, box->value());
        }
        return weights;
    };
    m_write = [boxes](const ParameterValue& value) {
        for (const auto& [name, box] : boxes.asKeyValueRange())
            box->setValue(std::get<Weights>(value).value(name));
    };
}

ParameterForm::ParameterForm(QWidget* parent) : QWidget(parent), m_rows(formLayout(this)) {}

void ParameterForm::addRow(const ParameterSpec& spec, const ParameterValue& value)
{
    auto* row = new ParameterEditor(spec, value);
    QLabel* label = quietLabel(spec.label);
    label->setToolTip(spec.help);
    m_rows->addRow(label, row);
    connect(row, &ParameterEditor::edited, this,
            [this, row] { emit edited(row->objectName(), row->value()); });
    connect(row, &ParameterEditor::committed, this,
            [this, row] { emit committed(row->objectName(), row->value()); });
}

void ParameterForm::setRowVisible(const QString& name, bool visible)
{
    m_rows->setRowVisible(editor(name), visible);
}

ParameterEditor* ParameterForm::editor(const QString& name) const
{
    return findChild<ParameterEditor*>(name, Qt::FindDirectChildrenOnly);
}

} // namespace undercroft
