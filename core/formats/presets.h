#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// A recipe kept under a name. Its file is an ordinary layout file, so any layout can serve as a preset.
struct Preset {
    QString name;
    QString description;
    Recipe recipe;               ///< Its `preset` is the name.
    bool thinWalls = true;       ///< For a new map that is made with it.
    std::vector<Prefab> prefabs; ///< Those that the recipe draws from.

    bool operator==(const Preset&) const = default;
};

/// Those that ship with the program, the default first.
const std::vector<Preset>& builtInPresets();

/// Where a designer's own presets are, for the editor and the command line alike.
QString userPresetFolder();

/// The built-in presets, then those in a folder by name. Files that cannot be read are named in `problems`.
std::vector<Preset> allPresets(const QString& folder, QStringList* problems = nullptr);

/// A built-in preset or one in the folder by its name, or else any layout file by its path.
Result<Preset> findPreset(const QString& nameOrPath, const QString& folder = userPresetFolder());

/// Writes it into the folder, over any of the same name. The names of built-in presets are refused.
Result<> savePreset(const Preset& preset, const QString& folder);
Result<> removePreset(const QString& name, const QString& folder);

/// An empty layout with the preset's recipe, prefabs and kind of walls.
Layout layoutFromPreset(Size size, const Preset& preset);

} // namespace undercroft
