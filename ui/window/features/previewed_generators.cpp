#include "core/base/text.h"
#include "core/edit/separate.h"
#include "core/generate/loops.h"
#include "ui/tools/generation/scatter_player.h"
#include "ui/tools/generation/tuning_tool.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

namespace undercroft {

namespace {

constexpr int previewedGroup = 40;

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

} // namespace

void installPreviewedGenerators(Shell& shell)
{
    shell.addCommand(
        {.id = "generate.watchScatter",
         .menu = Menu::Generate,
         .group = previewedGroup,
         .text = Text::tr("&Watch Scatter"),
         .tip = Text::tr("Generate the selected subregion, or the whole map, and watch its rooms part."),
         .icon = "play",
         .run = [&shell] { watchScatter(shell); }});
    shell.addCommand({.id = "generate.separate",
                      .menu = Menu::Generate,
                      .group = previewedGroup,
                      .text = Text::tr("&Separate…"),
                      .tip = Text::tr("Push the selected rooms apart, to open a gap between them."),
                      .icon = "separate",
                      .needs = Needs::Selection,
                      .run = [&shell] { tuneSeparation(shell); }});
    shell.addCommand(
        {.id = "generate.loops",
         .menu = Menu::Generate,
         .group = previewedGroup,
         .text = Text::tr("Add &Loops…"),
         .tip = Text::tr("Link neighbouring rooms in the selected subregion, or on the whole map."),
         .icon = "loops",
         .run = [&shell] { tuneLoops(shell); }});
}

} // namespace undercroft
