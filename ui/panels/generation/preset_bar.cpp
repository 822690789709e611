#include "ui/panels/generation/preset_bar.h"

#include "core/base/text.h"
#include "core/edit/wording.h"
#include "ui/controls/icons.h"
#include "ui/controls/inputs.h"
#include "ui/controls/labels.h"
#include "ui/controls/messages.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

#include <ranges>

namespace undercroft {

PresetBar::PresetBar(QString folder, QWidget* parent)
    : QWidget(parent), m_folder(std::move(folder)), m_list(choiceBox())
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(m_list, 1);
    m_list->setObjectName("preset");
    m_list->setAccessibleName(tr("Preset"));
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_list, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(m_presets))
            emit chosen(m_presets[index]);
    });

    const auto addButton = [&](const QString& name, const QString& tip, void (PresetBar::*action)()) {
        auto* button = new QToolButton;
        button->setIcon(icon(name));
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setObjectName("preset." + name);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    addButton("save", tr("Save this recipe as a preset."), &PresetBar::save);
    m_remove = addButton("delete", tr("Delete this preset."), &PresetBar::remove);
    reload();
}

void PresetBar::setCurrent(Preset current)
{
    m_current = std::move(current);
    showCurrent();
}

void PresetBar::reload()
{
    QStringList problems;
    m_presets = allPresets(m_folder, &problems);
    m_list->setToolTip(plainTip(problems.isEmpty() ? tr("Start from a preset.") : problems.join(u'\n')));
    m_list->clear();
    for (const Preset& preset : m_presets) {
        m_list->addItem(capitalised(preset.name));
        if (!preset.description.isEmpty())
            m_list->setItemData(m_list->count() - 1, plainTip(preset.description), Qt::ToolTipRole);
    }
    showCurrent();
}

void PresetBar::showCurrent()
{
    Recipe recipe = m_current.recipe;
    if (recipe.preset.isEmpty())
        recipe.preset = m_presets.front().name;
    m_remove->setEnabled(isOwn(recipe.preset));

    const int presetCount = int(m_presets.size());
    m_list->removeItem(presetCount);
    const int index = int(std::ranges::find(m_presets, recipe, &Preset::recipe) - m_presets.begin());
    if (index == presetCount)
        m_list->addItem(filled(tr("%1, changed"), capitalised(recipe.preset)));
    m_list->setCurrentIndex(index);
}

bool PresetBar::isOwn(const QString& name) const
{
    return std::ranges::contains(m_presets | std::views::drop(builtInPresets().size()), name, &Preset::name);
}

void PresetBar::save()
{
    Preset preset = m_current;
    const QString origin = preset.recipe.preset;
    const QString title = tr("Save Preset");
    preset.name = askForName(window(), title, isOwn(origin) ? origin : QString());
    if (preset.name.isEmpty())
        return;
    reload();
    if (isOwn(preset.name) && preset.name != origin &&
        !confirm(window(), title, filled(tr("Replace the preset \"%1\"?"), preset.name), tr("&Replace")))
        return;
    preset.recipe.preset = preset.name;
    if (const Result<> saved = savePreset(preset, m_folder); !saved) {
        emit failed(saved.error());
        return;
    }
    reload();
    emit chosen(preset);
}

void PresetBar::remove()
{
    const QString name = m_current.recipe.preset;
    if (!confirm(window(), tr("Delete Preset"),
                 filled(tr("Delete the preset \"%1\"? Layouts that use it keep their recipes."), name),
                 tr("&Delete")))
        return;
    if (const Result<> removed = removePreset(name, m_folder); !removed)
        emit failed(removed.error());
    reload();
}

} // namespace undercroft
