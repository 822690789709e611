#include "core/formats/presets.h"

#include "core/base/text.h"
#include "core/formats/layout_file.h"
#include "core/formats/layout_folder.h"
#include "core/formats/safe_write.h"
#include "core/generate/fill/fill.h"
#include "core/generate/shapes/prefab.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace undercroft {

namespace {

const QString defaultPresetName = QStringLiteral("mixed");
const QString presetDescriptionKey = QStringLiteral("description");

Result<Preset> loadPreset(const QString& path)
{
    const Result<Layout> layout = loadLayout(path);
    if (!layout)
        return failure(layout);
    const LayoutSettings& settings = layout->settings();
    if (const Result<> valid = validateRecipe(settings.recipe, settings.prefabs); !valid)
        return badInput(filled(Text::tr("%1: %2"), path, valid.error().message));

    Preset preset{settings.name.isEmpty() ? layoutBaseName(path) : settings.name,
                  {},
                  settings.recipe,
                  settings.thinWalls,
                  settings.prefabs};
    preset.recipe.preset = preset.name;
    if (const PropertyValue value = settings.properties.value(presetDescriptionKey);
        std::holds_alternative<QString>(value))
        preset.description = std::get<QString>(value);
    return preset;
}

struct PresetFile {
    QString path;
    Preset preset;
};

std::vector<PresetFile> presetFilesIn(const QString& folder, QStringList* problems = nullptr)
{
    std::vector<PresetFile> files;
    for (const QString& path : layoutFilesIn(folder)) {
        if (Result<Preset> preset = loadPreset(path))
            files.push_back({path, std::move(*preset)});
        else if (problems)
            *problems << preset.error().message;
    }
    std::ranges::stable_sort(files, {}, [](const PresetFile& file) {
        return std::pair(file.preset.name != defaultPresetName, file.preset.name.toCaseFolded());
    });
    return files;
}

bool isBuiltInPreset(const QString& name)
{
    return std::ranges::contains(builtInPresets(), name, &Preset::name);
}

/// The file that has the name, or else an unused one.
QString presetPath(const QString& name, const QString& folder)
{
    for (const PresetFile& file : presetFilesIn(folder)) {
        if (file.preset.name == name)
            return file.path;
    }
    return unusedLayoutPath(name, folder);
}

} // namespace

const std::vector<Preset>& builtInPresets()
{
    static const std::vector<Preset> presets = [] {
        std::vector<Preset> all;
        for (PresetFile& file : presetFilesIn(QStringLiteral(":/presets")))
            all.push_back(std::move(file.preset));
        return all;
    }();
    return presets;
}

QString userPresetFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/undercroft/presets";
}

std::vector<Preset> allPresets(const QString& folder, QStringList* problems)
{
    std::vector<Preset> all = builtInPresets();
    for (PresetFile& file : presetFilesIn(folder, problems)) {
        if (!std::ranges::contains(all, file.preset.name, &Preset::name))
            all.push_back(std::move(file.preset));
        else if (problems)
            *problems << filled(Text::tr("%1: another preset is named \"%2\""), file.path, file.preset.name);
    }
    return all;
}

Result<Preset> findPreset(const QString& nameOrPath, const QString& folder)
{
    QStringList names;
    QStringList problems;
    std::optional<Preset> spelledOtherwise;
    for (Preset& preset : allPresets(isBuiltInPreset(nameOrPath) ? QString() : folder, &problems)) {
        if (preset.name == nameOrPath)
            return std::move(preset);
        // As the start page shows it, or as its file is named.
        const bool alike = preset.name.compare(nameOrPath, Qt::CaseInsensitive) == 0 ||
                           fileStemFor(preset.name) == nameOrPath;
        if (alike && !spelledOtherwise)
            spelledOtherwise = preset;
        names << preset.name;
    }
    if (QFileInfo::exists(nameOrPath))
        return loadPreset(nameOrPath);
    if (spelledOtherwise)
        return *spelledOtherwise;
    problems.prepend(filled(Text::tr("There is no preset or file \"%1\"; the presets are %2"), nameOrPath,
                            names.join(", ")));
    return badInput(problems.join(u'\n'));
}

Result<> savePreset(const Preset& preset, const QString& folder)
{
    if (preset.name.trimmed().isEmpty())
        return badInput(Text::tr("A preset needs a name"));
    if (isBuiltInPreset(preset.name))
        return refusal(filled(Text::tr("\"%1\" is a built-in preset; choose another name"), preset.name));

    Layout holder = layoutFromPreset({1, 1}, preset);
    LayoutSettings& settings = holder.editSettings();
    settings.name = preset.name;
    settings.recipe.preset.clear();
    if (!preset.description.isEmpty())
        settings.properties.insert(presetDescriptionKey, preset.description);
    return validateRecipe(settings.recipe, settings.prefabs)
        .and_then([&] { return makeFolder(folder); })
        .and_then([&] { return saveLayout(holder, presetPath(preset.name, folder)); });
}

Result<> removePreset(const QString& name, const QString& folder)
{
    if (QFile file(presetPath(name, folder)); !file.remove())
        return badInput(filled(Text::tr("Cannot remove the preset \"%1\": %2"), name, file.errorString()));
    return {};
}

Layout layoutFromPreset(Size size, const Preset& preset)
{
    Layout layout(size);
    layout.editSettings().thinWalls = preset.thinWalls;
    layout.editSettings().recipe = preset.recipe;
    embedPrefabs(layout, preset.recipe, preset.prefabs);
    return layout;
}

} // namespace undercroft
