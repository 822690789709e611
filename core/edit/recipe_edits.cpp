#include "core/edit/recipe_edits.h"

#include "core/edit/subregion_edits.h"
#include "core/generate/fill/fill.h"
#include "core/generate/generate.h"
#include "core/generate/shapes/prefab.h"

namespace undercroft {

namespace {

bool usesPrefab(const Layout& layout, const QString& name)
{
    const auto drawsIt = [&](const Subregion& subregion) {
        return layout.recipeOf(&subregion).prefabs.contains(name);
    };
    if (layout.settings().recipe.prefabs.contains(name) || std::ranges::any_of(layout.subregions(), drawsIt))
        return true;
    for (const auto& [handle, room] : layout.rooms()) {
        if (room.params.prefab == name)
            return true;
    }
    return false;
}

Result<Edited> withRecipe(const Layout& layout, const std::optional<SubregionId>& id,
                          const std::optional<Recipe>& recipe)
{
    const Subregion* subregion = id ? layout.subregions().find(*id) : nullptr;
    if (id && !subregion)
        return missingSubregion(*id);
    Layout draft = layout;
    if (subregion) {
        Subregion changed = *subregion;
        changed.recipe = recipe;
        draft.putSubregion(std::move(changed));
    } else {
        draft.editSettings().recipe = *recipe;
    }
    for (const QString& name : layout.recipeOf(subregion).prefabs.keys()) {
        if (!usesPrefab(draft, name))
            std::erase_if(draft.editSettings().prefabs,
                          [&](const Prefab& prefab) { return prefab.name == name; });
    }
    return Outcome{std::move(draft)};
}

} // namespace

Result<Edited> setRecipe(const Layout& layout, const std::optional<SubregionId>& subregion,
                         const Recipe& recipe, std::span<const Prefab> available)
{
    Layout draft = layout;
    embedPrefabs(draft, recipe, available);
    return validateRecipe(recipe, draft.settings().prefabs).and_then([&] {
        return withRecipe(draft, subregion, recipe);
    });
}

Result<Edited> clearRecipe(const Layout& layout, const SubregionId& subregion)
{
    return withRecipe(layout, subregion, {});
}

Result<Outcome> generateWith(const Layout& layout, const std::optional<SubregionId>& subregion,
                             const Recipe& recipe, Seed seed, const Progress& progress)
{
    const GenerateRequest request{.subregion = subregion, .seed = seed};
    // A subregion that follows the layout's recipe goes on following it.
    if (recipe == layout.recipeOf(subregion ? layout.subregions().find(*subregion) : nullptr))
        return generate(layout, request, progress);
    return setRecipe(layout, subregion, recipe).and_then([&](const Edited& changed) {
        return generate(changed.layout, request, progress);
    });
}

} // namespace undercroft
