#pragma once

#include <QStringList>

/// A folder of layout files that are known by the names inside them, as presets and prefabs are.
namespace undercroft {

/// Their paths, sorted. None if the folder is missing or empty text.
QStringList layoutFilesIn(const QString& folder);

/// A path in the folder that no file has. A name is text, so only its plain letters reach the path.
QString unusedLayoutPath(const QString& name, const QString& folder);

} // namespace undercroft
