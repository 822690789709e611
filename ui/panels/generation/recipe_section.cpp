#include "ui/panels/generation/recipe_section.h"

#include "core/base/text.h"
#include "core/edit/recipe_edits.h"
#include "core/formats/prefab_library.h"
#include "ui/controls/icons.h"
#include "ui/controls/labels.h"
#include "ui/controls/picture_button.h"
#include "ui/document/weight.h"
#include "ui/panels/generation/preset_bar.h"
#include "ui/panels/generation/recipe_form.h"
#include "ui/panels/generation/recipe_sample.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <ranges>

namespace undercroft {

RecipeSection::RecipeSection(Workspace& workspace, const QString& presetFolder, QString prefabFolder)
    : Panel(workspace),
      m_prefabFolder(std::move(prefabFolder)),
      m_heading(headingLabel()),
      m_followLayout(new QPushButton(tr("Use the Layout's Recipe"))),
      m_presets(new PresetBar(presetFolder)),
      m_picture(new PictureButton),
      m_figures(quietLabel()),
      m_form(new RecipeForm)
{
    setObjectName("recipe");
    m_followLayout->setObjectName("recipe.followLayout");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_heading);
    column->addWidget(m_presets);
    column->addLayout(createPreview());
    column->addWidget(m_form);
    column->addWidget(m_followLayout);

    m_pause.setSingleShot(true);
    m_pause.setInterval(30);
    connect(&m_pause, &QTimer::timeout, this, &RecipeSection::updatePreviews);
    connect(&m_preview, &DraftPreview::shown, this,
            [this] { document()->note(tr("This is a preview. Click the recipe's picture to take it.")); });
    connect(m_form, &RecipeForm::edited, this, &RecipeSection::tryOut);
    connect(m_form, &RecipeForm::committed, this, [this](const Recipe& recipe, const QString& label) {
        commit(filled(tr("Change %1"), label.toLower()), recipe, m_offered);
    });
    connect(m_form, &RecipeForm::prefabsWanted, this, [this] {
        m_reader.start([folder = m_prefabFolder](const Progress&) { return prefabLibrary(folder); },
                       [this](const std::vector<LibraryPrefab>& library) { offerPrefabs(library); });
    });
    connect(m_presets, &PresetBar::chosen, this, [this](const Preset& preset) {
        commit(filled(tr("Use preset %1"), preset.name), preset.recipe, preset.prefabs);
    });
    connect(m_presets, &PresetBar::failed, this, [this](const Error& error) { document()->refuse(error); });
    connect(m_followLayout, &QPushButton::clicked, this, [this] {
        document()->apply(tr("Use the layout's recipe"), clearRecipe(document()->layout(), *m_subregion));
    });
    selectionChanged();
}

QLayout* RecipeSection::createPreview()
{
    m_picture->setObjectName("recipe.picture");
    m_picture->setAccessibleName(tr("Preview"));
    m_picture->setToolTip(tr("What this recipe would generate. Click to take it."));
    m_picture->setFixedHeight(112);
    m_figures->setObjectName("recipe.figures");
    m_figures->setWordWrap(true);
    auto* take = new QPushButton(icon("generate"), tr("Generate"));
    take->setObjectName("recipe.generate");
    take->setToolTip(tr("Generate what the preview shows."));
    auto* another = new QPushButton(icon("reroll"), tr("Another"));
    another->setObjectName("recipe.another");
    another->setToolTip(tr("Preview another seed."));

    const auto generateIt = [this] {
        stopFollowing();
        document()->run(tr("Generate"), generation());
    };
    connect(take, &QPushButton::clicked, this, generateIt);
    connect(m_picture, &PictureButton::clicked, this, generateIt);
    connect(m_picture, &PictureButton::pointedAt, this, [this] { tryOut(m_recipe); });
    connect(another, &QPushButton::clicked, this, [this] {
        m_seed = freshSeed();
        tryOut(m_recipe);
    });

    auto* side = new QVBoxLayout;
    side->addWidget(m_figures, 1);
    side->addWidget(another);
    side->addWidget(take);
    auto* row = new QHBoxLayout;
    row->addWidget(m_picture, 1);
    row->addLayout(side);
    return row;
}

const Subregion* RecipeSection::subregion() const
{
    return m_subregion ? document()->layout().subregions().find(*m_subregion) : nullptr;
}

void RecipeSection::offerPrefabs(const std::vector<LibraryPrefab>& library)
{
    dropInBackground(std::exchange(m_offered, document()->layout().settings().prefabs));
    m_offered.append_range(library | std::views::transform(&LibraryPrefab::prefab));
    QStringList names;
    std::ranges::transform(m_offered, std::back_inserter(names), &Prefab::name);
    names.removeDuplicates();
    m_form->offerPrefabs(names);
}

void RecipeSection::selectionChanged()
{
    m_reader.cancel();
    if (!m_offered.empty())
        dropInBackground(std::exchange(m_offered, {}));
    stopFollowing();
    m_picture->setPicture({});
    refresh();
}

void RecipeSection::refresh()
{
    m_painter.cancel();
    const Selection* selection = document() ? &document()->selection() : nullptr;
    const bool isOneSubregion = selection && selection->size() == 1 && !selection->subregions.empty();
    m_subregion = isOneSubregion ? std::optional(*selection->subregions.begin()) : std::nullopt;
    setVisible(isOneSubregion || (selection && selection->empty()));
    if (isHidden())
        return;

    const LayoutSettings& settings = document()->layout().settings();
    const bool hasOwn = subregion() && subregion()->recipe;
    m_heading->setText(subregion() && !hasOwn ? tr("Recipe, from the layout") : tr("Recipe"));
    m_followLayout->setVisible(hasOwn);
    m_recipe = document()->layout().recipeOf(subregion());
    m_presets->setCurrent({.recipe = m_recipe, .thinWalls = settings.thinWalls, .prefabs = settings.prefabs});

    m_form->load(m_recipe);
    m_pause.start();
}

void RecipeSection::commit(const QString& step, const Recipe& recipe, std::span<const Prefab> prefabs)
{
    document()->apply(step, setRecipe(document()->layout(), m_subregion, recipe, prefabs));
    // After a refusal this puts the form back.
    refresh();
    tryOut(m_recipe);
}

void RecipeSection::tryOut(const Recipe& recipe)
{
    m_recipe = recipe;
    m_canvasFollows = true;
    if (!m_pause.isActive())
        m_pause.start();
}

void RecipeSection::stopFollowing()
{
    m_canvasFollows = false;
    m_preview.end();
}

Document::Operation RecipeSection::generation() const
{
    return [subregion = m_subregion, recipe = m_recipe, seed = m_seed](const Layout& snapshot,
                                                                       const Progress& progress) {
        return generateWith(snapshot, subregion, recipe, seed, progress);
    };
}

void RecipeSection::updatePreviews()
{
    if (!isVisible() || !document())
        return;
    const Layout& current = document()->layout();
    if (m_canvasFollows && isEnabled() && isQuickToPreview(current, m_subregion))
        m_preview.show(*document(), generation());

    auto work = [snapshot = current, subregion = m_subregion, recipe = m_recipe, seed = m_seed,
                 size = m_picture->pictureSize(),
                 style = MapStyle::matching(palette())](const Progress& progress) {
        return sampleRecipe(snapshot, subregion, recipe, seed, size, style, progress);
    };
    m_painter.start(std::move(work), [this](const Result<RecipeSample>& sample) {
        m_picture->setPicture(sample ? sample->picture : QImage());
        m_picture->setText(sample ? QString() : sample.error().message);
        m_figures->setText(sample ? sample->figures : QString());
    });
}

} // namespace undercroft
