#pragma once

#include "core/model/layout.h"

/// The prefab library: ordinary layout files, each known by the layout's name or else by the file's.
namespace undercroft {

struct LibraryPrefab {
    Prefab prefab;
    QString path;

    bool isBuiltIn() const { return path.startsWith(u':'); }
};

QString userPrefabFolder();

/// Those in the folder and then the built-in ones, each by name; one in the folder hides a built-in one of
/// its name. Files that cannot be read are named in `problems`.
std::vector<LibraryPrefab> prefabLibrary(const QString& folder, QStringList* problems = nullptr);

/// The file that a prefab of this name has in the folder, or else a new one. It reads the whole folder.
QString prefabPath(const QString& name, const QString& folder);
Result<> savePrefab(const QString& name, Layout layout, const QString& path);
Result<> removePrefab(const LibraryPrefab& entry);

} // namespace undercroft
