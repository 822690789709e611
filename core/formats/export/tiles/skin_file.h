#pragma once

#include "core/formats/export/tiles/skin.h"

class QDir;

namespace undercroft {

/// Reads a skin file, or takes the likeliest walls from a Tiled tileset (.tsx, .tsj). The result is valid,
/// and its images exist.
Result<Skin> loadSkin(const QString& path);
/// Paths are written relative to the file. An invalid skin is refused.
Result<> saveSkin(const Skin& skin, const QString& path);

/// A path as a Skin holds it: absolute, or Godot's own.
QString skinPathFrom(const QDir& folder, const QString& path);
/// Whether a path starts from a Godot project rather than from a folder.
bool isGodotPath(const QString& path);

} // namespace undercroft
