#include "core/base/text.h"
#include "core/edit/separate.h"
#include "core/formats/prefab_library.h"
#include "core/formats/presets.h"
#include "core/generate/loops.h"
#include "ui/panels/generation/recipe_section.h"
#include "ui/panels/generation/variations_panel.h"
#include "ui/tools/generation/scatter_player.h"
#include "ui/tools/generation/tuning_tool.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QDockWidget>

namespace undercroft {

namespace {

constexpr int assistGroup = 40;

/// The one selected subregion; none stands for the whole map.
std::optional<SubregionId> assistedSubregion(const Document& document)
{
    const std::set<SubregionId>& selected = document.selection().subregions;
    return selected.size() == 1 ? std::optional(*selected.begin()) : std::nullopt;
}

const Recipe& assistedRecipe(const Document& document)
{
    const std::optional<SubregionId> id = assistedSubregion(document);
    return document.layout().recipeOf(id ? document.layout().subregions().find(*id) : nullptr);
}

TuningTool::Setting recipeSetting(const char* name, const Recipe& recipe)
{
    const Parameter<Recipe>& parameter = *findParameter<Recipe>(name);
    return {parameter.spec, parameter.get(recipe)};
}

void tuneLoops(Shell& shell)
{
    const Recipe& recipe = assistedRecipe(shell.document());
    std::vector settings{recipeSetting("loops", recipe), recipeSetting("reach", recipe)};
    settings[0].spec.label = Text::tr("Share");
    settings[0].value = std::max(recipe.loops, 0.3);
    const auto plan = [subregion = assistedSubregion(shell.document()),
                       seed = freshSeed()](const auto& values) {
        const LoopsRequest request{subregion, std::get<double>(values[0].value),
                                   std::get<int>(values[1].value), seed};
        return [request](const Layout& layout, const Progress& progress) {
            return addLoops(layout, request, progress);
        };
    };
    const QString title = Text::tr("Add loops");
    shell.tools().takeOver(std::make_unique<TuningTool>(shell.workspace(), title, std::move(settings), plan),
                           title);
}

void tuneSeparation(Shell& shell)
{
    const Recipe& recipe = assistedRecipe(shell.document());
    std::vector settings{recipeSetting("gap", recipe)};
    settings[0].spec.minimum = 1;
    settings[0].value = std::max(recipe.gap, 2);
    const auto plan = [selection = shell.document().selection(), seed = freshSeed()](const auto& values) {
        return [selection, seed, gap = std::get<int>(values[0].value)](const Layout& layout,
                                                                       const Progress& progress) {
            return separateRooms(layout, selection.within(layout), gap, seed, progress);
        };
    };
    const QString title = Text::tr("Separate");
    shell.tools().takeOver(std::make_unique<TuningTool>(shell.workspace(), title, std::move(settings), plan),
                           title);
}

void watchScatter(Shell& shell)
{
    shell.tools().takeOver(
        std::make_unique<ScatterPlayer>(shell.workspace(), assistedSubregion(shell.document()), freshSeed()),
        Text::tr("Scatter"));
}

/// A tool that has taken over the canvas shows its own preview, which a panel's would replace.
void restDuringTakeover(Shell& shell, QWidget* panel)
{
    QObject::connect(&shell.tools(), &ToolHost::activeChanged, panel,
                     [&shell, panel] { panel->setEnabled(!shell.tools().isTakenOver()); });
}

void addVariations(Shell& shell)
{
    auto* panel = new VariationsPanel(shell.workspace());
    QDockWidget* dock = shell.addPanel("variations", Text::tr("Variations"), Shell::Place::Below, panel);
    restDuringTakeover(shell, panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &VariationsPanel::setShown);
    shell.addCommand(
        {.id = "generate.variations",
         .menu = Menu::Generate,
         .group = assistGroup,
         .text = Text::tr("&Variations"),
         .tip = Text::tr("Show candidates for the selected room or subregion, or for the whole map"),
         .shortcuts = {QKeySequence("Shift+R")},
         .icon = "variations",
         .run = [dock, panel] {
             dock->show();
             dock->raise();
             panel->setShown(true);
             panel->roll();
         }});
}

} // namespace

void installGeneratorAssists(Shell& shell)
{
    auto* recipe = new RecipeSection(shell.workspace(), userPresetFolder(), userPrefabFolder());
    shell.addInspectorSection(recipe);
    restDuringTakeover(shell, recipe);
    addVariations(shell);
    shell.addCommand(
        {.id = "generate.watchScatter",
         .menu = Menu::Generate,
         .group = assistGroup,
         .text = Text::tr("&Watch Scatter"),
         .tip = Text::tr("Generate the selected subregion, or the whole map, and watch its rooms part"),
         .icon = "play",
         .run = [&shell] { watchScatter(shell); }});
    shell.addCommand({.id = "generate.separate",
                      .menu = Menu::Generate,
                      .group = assistGroup,
                      .text = Text::tr("&Separate…"),
                      .tip = Text::tr("Push the selected rooms apart, to open a gap between them"),
                      .icon = "separate",
                      .needs = Needs::Selection,
                      .run = [&shell] { tuneSeparation(shell); }});
    shell.addCommand(
        {.id = "generate.loops",
         .menu = Menu::Generate,
         .group = assistGroup,
         .text = Text::tr("Add &Loops…"),
         .tip = Text::tr("Link neighbouring rooms in the selected subregion, or on the whole map"),
         .icon = "loops",
         .run = [&shell] { tuneLoops(shell); }});
}

} // namespace undercroft
