#include "core/generate/shapes/prefab.h"

#include "core/base/text.h"

namespace undercroft {

const Prefab* findPrefab(std::span<const Prefab> prefabs, const QString& name)
{
    const auto prefab = std::ranges::find(prefabs, name, &Prefab::name);
    return prefab == prefabs.end() ? nullptr : &*prefab;
}

void embedPrefabs(Layout& draft, const Recipe& recipe, std::span<const Prefab> available)
{
    for (const auto& [name, weight] : recipe.prefabs.asKeyValueRange()) {
        const Prefab* prefab = findPrefab(available, name);
        if (!prefab || weight <= 0 || findPrefab(draft.settings().prefabs, name))
            continue;
        std::vector<Prefab>& embedded = draft.editSettings().prefabs;
        embedded.insert(std::ranges::upper_bound(embedded, name, {}, &Prefab::name), *prefab);
    }
}

Result<CellSet> footprintOf(std::span<const Prefab> prefabs, const QString& name)
{
    const Prefab* prefab = findPrefab(prefabs, name);
    if (!prefab)
        return badInput(filled(Text::tr("The layout has no prefab named \"%1\""), name));
    std::vector<Run> floor;
    for (const auto& [handle, room] : prefab->layout->rooms())
        floor.append_range(room.cells.runs());
    const CellSet largest = CellSet::fromRuns(std::move(floor)).largestPiece();
    if (largest.empty())
        return badInput(filled(Text::tr("The prefab \"%1\" has no floor"), name));

    return largest.translated(largest.middle() * -1);
}

} // namespace undercroft
