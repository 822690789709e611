#include "core/generate/generate.h"

#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/formats/layout_file.h"
#include "core/formats/presets.h"
#include "core/formats/safe_write.h"
#include "core/generate/fill/fill.h"
#include "core/generate/gated_layout.h"
#include "core/generate/shapes/prefab.h"

#include <QDir>

namespace undercroft::cli {
namespace {

/// The values that `--set` gives, to lay over any recipe.
class Overrides {
public:
    explicit Overrides(Arguments& arguments)
    {
        for (const QString& assignment : arguments.texts("set")) {
            const QString name = assignment.section(u'=', 0, 0).trimmed().replace(u'-', u'_');
            const Parameter<Recipe>* parameter = findParameter<Recipe>(name);
            if (!assignment.contains(u'='))
                arguments.refuse(filled(Text::tr("--set takes NAME=VALUE, not \"%1\""), assignment));
            else if (!parameter)
                arguments.refuse(filled(Text::tr("A recipe has no value named \"%1\""), name));
            else
                arguments.require(parameter->setFromText(m_values, assignment.section(u'=', 1)), "--set ");
            m_given.push_back(parameter);
        }
    }

    bool empty() const { return m_given.empty(); }
    Recipe over(Recipe recipe) const
    {
        for (const Parameter<Recipe>* parameter : m_given)
            parameter->set(recipe, parameter->get(m_values));
        return recipe;
    }

private:
    Recipe m_values;
    std::vector<const Parameter<Recipe>*> m_given;
};

/// All that a dungeon depends on besides its seed.
struct Order {
    Layout layout;
    int newSubregions = 0;
    GenerateRequest request;

    Result<Outcome> roll(Seed seed) const
    {
        GenerateRequest seeded = request;
        seeded.seed = seed;
        return gatedLayout(layout, newSubregions, seed).and_then([&](const Layout& divided) {
            return generate(divided, seeded);
        });
    }
};

Order orderFromFile(Layout layout, GenerateRequest request, const std::optional<Preset>& preset,
                    const Overrides& overrides)
{
    const Subregion* scope = request.subregion ? layout.subregions().find(*request.subregion) : nullptr;
    if (preset || !overrides.empty())
        request.recipe = overrides.over(preset ? preset->recipe : layout.recipeOf(scope));
    if (preset)
        embedPrefabs(layout, *request.recipe, preset->prefabs);
    if (!request.subregion) {
        std::vector<Subregion> subregions = layout.subregions().all();
        for (Subregion& subregion : subregions) {
            if (subregion.recipe && preset)
                say(filled(Text::tr("%1 keeps its own recipe; --subregion %2 would replace it."),
                           subregion.title(), subregion.id));
            if (subregion.recipe)
                subregion.recipe = overrides.over(*subregion.recipe);
        }
        layout.setSubregions(std::move(subregions));
    }
    return {.layout = std::move(layout), .request = std::move(request)};
}

Result<> rollIntoFolder(const Order& order, Seed first, int count, const QString& folder, const QString& stem)
{
    if (folder == standardStream)
        return badInput(Text::tr("--count needs a folder as OUT, not standard output"));
    const Layout& layout = order.layout;
    return validateRecipe(order.request.recipe.value_or(layout.settings().recipe), layout.settings().prefabs)
        .and_then([&] { return makeFolder(folder); })
        .and_then([&] {
            return runBatch(count, [&](int index) {
                const std::uint32_t seed = std::uint32_t(first) + index;
                const QString path = QDir(folder).filePath(stem + u'-' + toText(seed) + layoutSuffix);
                return order.roll(Seed{seed})
                    .and_then([&](const Outcome& outcome) { return saveLayout(outcome.layout, path); })
                    .transform_error([&](Error error) {
                        error.message = filled(Text::tr("Seed %1: %2"), seed, error.message);
                        return error;
                    });
            });
        });
}

Result<> runGenerate(Arguments& arguments)
{
    const QStringList files = arguments.files(0, 1);
    if (files.isEmpty() != arguments.has("size"))
        arguments.refuse(Text::tr("Give either FILE or --size"));
    if (arguments.has(files.isEmpty() ? "subregion" : "subregions"))
        arguments.refuse(Text::tr("--subregion ID goes with FILE, and --subregions N with --size"));
    if (!files.isEmpty() && arguments.has("walls"))
        arguments.refuse(Text::tr("--walls goes with --size; FILE keeps its own kind of walls"));
    const std::optional<bool> thinWalls = thinWallsArgument(arguments);
    const Size size = files.isEmpty() ? arguments.size("size") : Size{};
    const int newSubregions = arguments.whole("subregions", 0, 100'000).value_or(0);
    const std::optional<int> count = arguments.whole("count", 1, 1'000'000);
    const Overrides overrides(arguments);
    std::optional<Preset> preset;
    if (arguments.has("preset"))
        arguments.require(
            findPreset(arguments.text("preset")).transform([&](Preset found) { preset = std::move(found); }));
    const GenerateRequest request{.subregion = arguments.name<SubregionId>("subregion"),
                                  .seed = arguments.seed()};
    const QString out = arguments.output();

    const Result<Order> order = arguments.verdict().and_then([&]() -> Result<Order> {
        if (!files.isEmpty())
            return loadInput(files.front()).transform([&](Layout layout) {
                return orderFromFile(std::move(layout), request, preset, overrides);
            });
        Preset chosen = preset.value_or(builtInPresets().front());
        chosen.recipe = overrides.over(chosen.recipe);
        chosen.thinWalls = thinWalls.value_or(chosen.thinWalls);
        return Order{layoutFromPreset(size, chosen), newSubregions, request};
    });
    if (!order)
        return failure(order);
    const bool namesOneFile = out == standardStream || out.endsWith(u".json");
    if (count > 1 || (count && !namesOneFile)) {
        const bool named = !files.isEmpty() && files.front() != standardStream;
        return rollIntoFolder(*order, request.seed, *count, out,
                              named ? layoutBaseName(files.front()) : "seed");
    }
    return order->roll(request.seed).and_then([&](const Outcome& outcome) { return deliver(outcome, out); });
}

std::vector<HelpSection> generateHelp()
{
    HelpSection presets{Text::tr("Presets:")};
    for (const Preset& preset : allPresets(userPresetFolder()))
        presets.rows.emplace_back(preset.name, preset.description);
    HelpSection values{Text::tr("Recipe values, for --set:")};
    for (const Parameter<Recipe>& parameter : Recipe::parameters())
        values.rows.emplace_back(parameter.spec.name + u'=' + valuesOf(parameter.spec, parameter.get({})),
                                 parameter.spec.help);
    return {presets, values};
}

} // namespace

Command generateCommand()
{
    return {
        .name = "generate",
        .summary = Text::tr("Make a dungeon, or roll one again around what is kept and pinned."),
        .usage = "(FILE [--subregion ID] | --size WxH [--subregions N] [--walls thin|thick])\n"
                 "         [--preset NAME|PATH] [--set NAME=VALUE]... [--seed N] [--count N] -o OUT",
        .options = {subregionOption(),
                    sizeOption(),
                    newWallsOption(),
                    {"subregions",
                     Text::tr("Divide the new map into subregions, with gates and keys between them."), "N"},
                    {"preset", Text::tr("The recipe to use: a name below, or a preset file."), "NAME|PATH"},
                    {"set", Text::tr("Override one value of the recipe. It may be repeated."), "NAME=VALUE"},
                    seedOption(),
                    {"count",
                     Text::tr("Write this many seeds, counting up, into the folder OUT, on all cores."), "N"},
                    outputOption()},
        .examples = {"--size 64x56 --seed 7 -o crypt.dungeon.json",
                     "--size 96x64 --subregions 4 --preset temple -o keep.dungeon.json",
                     "crypt.dungeon.json --set loops=0.5 --set shapes=cave:3,round:1 -o crypt.dungeon.json",
                     "--size 48x32 --preset classic --seed 1 --count 50 -o floors"},
        .run = runGenerate,
        .moreHelp = generateHelp};
}

} // namespace undercroft::cli
