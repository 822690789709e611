#pragma once

#include "core/formats/export/tiles/skin.h"

namespace undercroft {

/// Reads a skin file, or takes the likeliest walls from a Tiled tileset (.tsx, .tsj). The result is valid,
/// and its images exist.
Result<Skin> loadSkin(const QString& path);
/// Paths are written relative to the file. An invalid skin is refused.
Result<> saveSkin(const Skin& skin, const QString& path);

/// Whether a path starts from a Godot project rather than from a folder.
bool isGodotPath(const QString& path);

} // namespace undercroft
