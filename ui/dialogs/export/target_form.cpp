#include "ui/dialogs/export/target_form.h"

#include "core/base/text.h"
#include "core/edit/wording.h"
#include "core/formats/export/export_layout.h"
#include "core/formats/export/export_targets.h"
#include "ui/controls/arranging.h"
#include "ui/controls/inputs.h"
#include "ui/controls/labels.h"
#include "ui/dialogs/export/skin_dialog.h"
#include "ui/document/document.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace undercroft {

TargetForm::TargetForm(const Document& document, Exporters exporters, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_exporters(exporters),
      m_form(formLayout(this)),
      m_format(choiceBox()),
      m_path(new QLineEdit),
      m_skin(new QLineEdit),
      m_scale(numberBox(0, 0))
{
    for (const Exporter& format : exporters)
        m_format->addItem(filled(QStringLiteral("%1 (.%2)"), format.label, format.extensions.front()),
                          format.name);
    m_format->setObjectName("format");
    m_format->setMaxVisibleItems(m_format->count());
    m_path->setObjectName("path");
    m_form->addRow(tr("&Format"), m_format);
    m_form->addRow(tr("Fi&le"),
                   fieldWith(m_path, {actionButton(tr("&Browse…"), "browse", [this] { chooseFile(); })}));
    for (const Parameter<ExportTarget>& parameter : ExportTarget::parameters()) {
        if (parameter.spec.name != "path" && parameter.spec.name != "format")
            addOption(parameter);
    }

    connect(m_format, &QComboBox::currentIndexChanged, this, &TargetForm::followFormat);
    connect(m_path, &QLineEdit::textChanged, this, &TargetForm::followExtension);
    connect(findChild<QComboBox*>("audience"), &QComboBox::activated, this, &TargetForm::followAudience);
    connect(m_skin, &QLineEdit::textChanged, this, &TargetForm::changed);
    connect(m_scale, &QSpinBox::valueChanged, this, &TargetForm::changed);
    showOptions();
}

void TargetForm::addOption(const Parameter<ExportTarget>& option)
{
    const ParameterSpec& spec = option.spec;
    QWidget* field = m_scale;
    if (spec.name == "skin") {
        field = createSkinRow();
    } else if (spec.choices.isEmpty()) {
        m_scale->setObjectName(spec.name);
        m_scale->setMaximum(int(spec.maximum));
    } else {
        QComboBox* box = choiceBox();
        box->setObjectName(spec.name);
        box->addItem({}, QString());
        for (const QString& choice : spec.choices)
            box->addItem(capitalised(choice), choice);
        connect(box, &QComboBox::currentIndexChanged, this, &TargetForm::changed);
        field = box;
    }
    field->setToolTip(plainTip(spec.help));
    m_form->addRow(spec.label, field);
    m_options[spec.name] = field;
}

QWidget* TargetForm::createSkinRow()
{
    m_skin->setObjectName("skin");
    m_skin->setPlaceholderText(tr("Built-in tiles"));
    m_skin->setClearButtonEnabled(true);
    QPushButton* edit = actionButton(tr("&New…"), "editSkin", [this] { editSkin(); });
    connect(m_skin, &QLineEdit::textChanged, edit,
            [edit](const QString& path) { edit->setText(path.isEmpty() ? tr("&New…") : tr("&Edit…")); });
    return fieldWith(m_skin, {edit, actionButton(tr("Br&owse…"), "browseSkin", [this] { chooseSkin(); })});
}

const Exporter& TargetForm::exporter() const
{
    return m_exporters[m_format->currentIndex()];
}

ExportTarget TargetForm::target() const
{
    ExportTarget target{m_path->text().trimmed(), exporter().name};
    if (!target.path.isEmpty() && QFileInfo(target.path).suffix().isEmpty())
        target.path += '.' + exporter().extensions.front();
    for (const QString& name : exporter().options) {
        ParameterValue value = m_skin->text().trimmed();
        if (const auto* box = qobject_cast<QComboBox*>(m_options[name]))
            value = box->currentData().toString();
        else if (m_options[name] == m_scale)
            value = m_scale->value();
        findParameter<ExportTarget>(name)->set(target, value);
    }
    return resolvedTarget(target, m_document.path());
}

void TargetForm::setTarget(const ExportTarget& target)
{
    const ExportTarget shown =
        m_document.path().isEmpty() ? target : relativeTarget(target, m_document.path());
    m_path->setText(shown.path);
    if (const Result<const Exporter*> format = exporterFor(target, m_exporters)) {
        const QSignalBlocker keepingTheExtension(m_format);
        m_format->setCurrentIndex(m_format->findData((*format)->name));
    }
    m_skin->setText(shown.skin);
    m_scale->setValue(shown.scale);
    for (const auto& [name, field] : m_options.asKeyValueRange()) {
        if (auto* box = qobject_cast<QComboBox*>(field))
            box->setCurrentIndex(
                std::max(0, box->findData(parameterText(findParameter<ExportTarget>(name)->get(target)))));
    }
    showOptions();
}

void TargetForm::showOptions()
{
    for (const auto& [name, field] : m_options.asKeyValueRange()) {
        m_form->setRowVisible(field, exporter().options.contains(name));
        const Parameter<ExportTarget>& option = *findParameter<ExportTarget>(name);
        const ParameterValue usual = option.get(exporter().defaults);
        const QString automatic =
            usual == option.get({}) ? tr("Automatic") : filled(tr("Automatic (%1)"), parameterText(usual));
        if (auto* box = qobject_cast<QComboBox*>(field))
            box->setItemText(0, automatic);
        else if (field == m_scale)
            m_scale->setSpecialValueText(automatic);
    }
    emit changed();
}

void TargetForm::followFormat()
{
    const QString path = m_path->text();
    const QString extension = QFileInfo(path).suffix();
    if (!extension.isEmpty() && !exporter().extensions.contains(extension.toLower()))
        m_path->setText(path.chopped(extension.size()) + exporter().extensions.front());
    showOptions();
}

void TargetForm::followExtension()
{
    // Phaser's users often name a Tiled map .json, so that extension leaves the choice of format alone.
    const QString extension = QFileInfo(m_path->text()).suffix().toLower();
    const Result<const Exporter*> meant = exporterFor({m_path->text()}, m_exporters);
    if (meant && !exporter().extensions.contains(extension) &&
        !(extension == "json" && exporter().name == "tmj"))
        m_format->setCurrentIndex(m_format->findData((*meant)->name));
    emit changed();
}

void TargetForm::followAudience()
{
    // Under the same name, the players' map would replace the referee's, or the other way round.
    const QString mark = tr("-players");
    const QString extension = QFileInfo(m_path->text()).suffix();
    const QString ending = extension.isEmpty() ? QString() : u'.' + extension;
    QString stem = m_path->text().chopped(ending.size());
    if (stem.isEmpty())
        return;
    if (stem.endsWith(mark))
        stem.chop(mark.size());
    m_path->setText(stem + (target().audience == u"players" ? mark : QString()) + ending);
}

void TargetForm::chooseFile()
{
    // The export itself asks before it replaces a file that is not its own.
    const QString filter = exporter().label + " (*." + exporter().extensions.join(" *.") + ')';
    ExportTarget chosen = target();
    chosen.path = QFileDialog::getSaveFileName(this, tr("Export To"), chosen.path, filter, nullptr,
                                               QFileDialog::DontConfirmOverwrite);
    if (!chosen.path.isEmpty())
        setTarget(chosen);
}

void TargetForm::chooseSkin()
{
    ExportTarget chosen = target();
    chosen.skin = QFileDialog::getOpenFileName(this, tr("Choose a Skin"), QFileInfo(chosen.path).path(),
                                               tr("Skins and Tiled tilesets (*.json *.tsx *.tsj)"));
    if (!chosen.skin.isEmpty())
        setTarget(chosen);
}

void TargetForm::editSkin()
{
    ExportTarget chosen = target();
    SkinDialog dialog(m_document.layout(), chosen, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    chosen.skin = dialog.savedPath();
    setTarget(chosen);
}

} // namespace undercroft
