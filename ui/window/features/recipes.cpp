#include "core/formats/prefab_library.h"
#include "core/formats/presets.h"
#include "ui/panels/generation/recipe_section.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

namespace undercroft {

void installRecipes(Shell& shell)
{
    auto* section = new RecipeSection(shell.workspace(), userPresetFolder(), userPrefabFolder());
    shell.addInspectorSection(section);
    shell.tools().disableDuringTakeover(*section);
}

} // namespace undercroft
