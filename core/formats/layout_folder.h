#pragma once

#include <QStringList>

/// A folder of layout files that are known by the names inside them, as presets and prefabs are.
namespace undercroft {

/// Their paths, sorted. None if the folder is missing or empty text.
QStringList layoutFilesIn(const QString& folder);

/// "sunken-keep" for "Sunken Keep". A name is text, so only its letters and digits reach a path.
QString fileStemFor(const QString& name);

/// A path in the folder that no file has.
QString unusedLayoutPath(const QString& name, const QString& folder);

} // namespace undercroft
