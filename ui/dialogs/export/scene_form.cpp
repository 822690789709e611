#include "ui/dialogs/export/scene_form.h"

#include "core/edit/wording.h"
#include "core/formats/export/tiles/skin_file.h"
#include "ui/controls/arranging.h"
#include "ui/controls/inputs.h"
#include "ui/controls/labels.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace undercroft {

SceneForm::SceneForm(const Layout& layout, const Skin& skin, const QDir& folder, QWidget* parent)
    : QScrollArea(parent), m_folder(folder)
{
    std::map<QString, QString> things = skin.thingScenes;
    for (const ThingKind& kind : kinds::builtIn)
        things.try_emplace(kind.text());
    for (const auto& [handle, thing] : layout.things())
        things.try_emplace(thing.kind.text());

    std::map<QString, QString> passages = skin.passageScenes;
    for (const std::string_view kind : passageKindNames)
        passages.try_emplace(QString::fromLatin1(kind.data()));
    for (const auto& [handle, passage] : layout.passages())
        passages.try_emplace(passage.type);
    passages.erase(QString());

    auto* page = new QWidget;
    QFormLayout* form = formLayout(page);
    form->setContentsMargins(10, 10, 10, 10);
    form->addRow(quietLabel(tr("A Godot export instances your scene in place of its own marker or door.")));
    m_things = addRows(*form, tr("Things"), things);
    m_passages = addRows(*form, tr("Passages"), passages);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

SceneForm::Fields SceneForm::addRows(QFormLayout& form, const QString& heading,
                                     const std::map<QString, QString>& scenes)
{
    form.addRow(headingLabel(heading));
    Fields fields;
    for (const auto& [kind, path] : scenes) {
        auto* field = new QLineEdit(path);
        field->setObjectName("scene " + kind);
        field->setPlaceholderText(tr("res://path/to/scene.tscn"));
        const auto browse = [this, field] {
            const QString chosen = QFileDialog::getOpenFileName(this, tr("Choose a Scene"), m_folder.path(),
                                                                tr("Godot scenes (*.tscn *.scn)"));
            if (!chosen.isEmpty())
                field->setText(chosen);
        };
        form.addRow(plainLabel(capitalised(kind)),
                    fieldWith(field, {actionButton(tr("Browse…"), "browseScene", browse)}));
        fields[kind] = field;
    }
    return fields;
}

std::map<QString, QString> SceneForm::scenesIn(const Fields& fields) const
{
    std::map<QString, QString> scenes;
    for (const auto& [kind, field] : fields) {
        if (const QString path = field->text().trimmed(); !path.isEmpty())
            scenes[kind] = skinPathFrom(m_folder, path);
    }
    return scenes;
}

void SceneForm::storeIn(Skin& skin) const
{
    skin.thingScenes = scenesIn(m_things);
    skin.passageScenes = scenesIn(m_passages);
}

} // namespace undercroft
