#include "ui/dialogs/new_layout_dialog.h"

#include "core/base/text.h"
#include "core/edit/wording.h"
#include "core/formats/presets.h"
#include "ui/controls/inputs.h"
#include "ui/controls/labels.h"
#include "ui/dialogs/size_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace undercroft {

std::optional<Layout> askForNewLayout(QWidget* parent)
{
    const std::vector<Preset> presets = allPresets(userPresetFolder());
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("New Layout"));
    auto* name = new QLineEdit;
    name->setObjectName(QStringLiteral("name"));
    name->setPlaceholderText(Text::tr("Untitled"));
    auto* size = new SizeFields({64, 56});
    auto* thinWalls = new QCheckBox(Text::tr("Rooms may share a &thin wall"));
    thinWalls->setObjectName(QStringLiteral("thinWalls"));
    thinWalls->setToolTip(Text::tr("Turn this off if your game's walls are whole tiles."));
    QComboBox* preset = choiceBox();
    preset->setObjectName(QStringLiteral("preset"));
    preset->setToolTip(Text::tr("The recipe that Generate follows. It can be changed later."));
    QLabel* description = quietLabel();
    description->setWordWrap(true);
    description->setAlignment(Qt::AlignTop);
    description->setMinimumSize(300, 2 * dialog.fontMetrics().lineSpacing());
    QObject::connect(preset, &QComboBox::currentIndexChanged, thinWalls, [&](int index) {
        description->setText(presets[index].description);
        thinWalls->setChecked(presets[index].thinWalls);
    });
    for (const Preset& each : presets)
        preset->addItem(capitalised(each.name));

    auto* form = new QFormLayout(&dialog);
    form->addRow(Text::tr("&Name"), name);
    form->addRow(Text::tr("&Size"), size);
    form->addRow(Text::tr("&Preset"), preset);
    form->addRow(QString(), description);
    form->addRow(QString(), thinWalls);
    form->addRow(dialogButtons(dialog, Text::tr("Create")));
    if (dialog.exec() != QDialog::Accepted)
        return {};

    Layout layout = layoutFromPreset(size->value(), presets[preset->currentIndex()]);
    layout.editSettings().name = name->text();
    layout.editSettings().thinWalls = thinWalls->isChecked();
    return layout;
}

} // namespace undercroft
