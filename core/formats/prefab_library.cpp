#include "core/formats/prefab_library.h"

#include "core/base/text.h"
#include "core/formats/layout_file.h"
#include "core/formats/layout_folder.h"
#include "core/formats/safe_write.h"

#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

namespace undercroft {
namespace {

std::vector<LibraryPrefab> prefabsInFolder(const QString& folder, QStringList* problems)
{
    std::vector<LibraryPrefab> found;
    for (const QString& path : layoutFilesIn(folder)) {
        if (Result<Layout> layout = loadLayout(path)) {
            const QString name =
                layout->settings().name.isEmpty() ? layoutBaseName(path) : layout->settings().name;
            found.push_back({{name, std::make_shared<const Layout>(std::move(*layout))}, path});
        } else if (problems) {
            *problems << layout.error().message;
        }
    }
    std::ranges::stable_sort(found, {},
                             [](const LibraryPrefab& entry) { return entry.prefab.name.toCaseFolded(); });
    return found;
}

const LibraryPrefab* prefabNamed(const std::vector<LibraryPrefab>& library, const QString& name)
{
    const auto found =
        std::ranges::find_if(library, [&](const LibraryPrefab& entry) { return entry.prefab.name == name; });
    return found == library.end() ? nullptr : &*found;
}

} // namespace

QString userPrefabFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/undercroft/prefabs";
}

std::vector<LibraryPrefab> prefabLibrary(const QString& folder, QStringList* problems)
{
    std::vector<LibraryPrefab> library = prefabsInFolder(folder, problems);
    for (LibraryPrefab& builtIn : prefabsInFolder(QStringLiteral(":/prefabs"), problems)) {
        if (!prefabNamed(library, builtIn.prefab.name))
            library.push_back(std::move(builtIn));
    }
    return library;
}

QString prefabPath(const QString& name, const QString& folder)
{
    const std::vector<LibraryPrefab> own = prefabsInFolder(folder, nullptr);
    const LibraryPrefab* same = prefabNamed(own, name);
    return same ? same->path : unusedLayoutPath(name, folder);
}

Result<> savePrefab(const QString& name, Layout layout, const QString& path)
{
    if (name.trimmed().isEmpty())
        return badInput(Text::tr("A prefab needs a name"));
    layout.editSettings().name = name;
    return makeFolder(QFileInfo(path).path()).and_then([&] { return saveLayout(layout, path); });
}

Result<> removePrefab(const LibraryPrefab& entry)
{
    if (QFile file(entry.path); !file.remove())
        return badInput(filled(Text::tr("Cannot delete %1: %2"), entry.path, file.errorString()));
    return {};
}

} // namespace undercroft
