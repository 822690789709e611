#include "tests/core/generate/linking/random_blanks.h"

#include "core/formats/presets.h"
#include "core/generate/gated_layout.h"
#include "core/generate/shapes/shape.h"

namespace undercroft {

Layout randomBlank(Size size, Random& random)
{
    Layout layout = layoutFromPreset(size, random.pick(builtInPresets()));
    LayoutSettings& settings = layout.editSettings();
    if (random.chance(0.3))
        settings.thinWalls = !settings.thinWalls;
    if (random.chance(0.3))
        settings.recipe.shapes = {{random.pick(shapeTable()).name.text(), 1}};
    if (random.chance(0.3))
        settings.recipe.corridorWidth = random.between(1, 3);
    if (random.chance(0.3))
        settings.recipe.wiggle = random.unit();
    if (random.chance(0.2))
        settings.recipe.nested = 1;
    return layout;
}

void divide(Layout& layout, Plan plan, Random& random)
{
    const auto add = [&](const char* id, const CellSet& cells) {
        layout.putSubregion({.id = SubregionId(id), .area = Area(cells)});
    };
    const auto [width, height] = layout.size();
    const CellSet west(Rect{0, 0, width / 2, height});
    const CellSet middle(layout.bounds().grown(-9));
    switch (plan) {
    case Plan::Halves:
        add("west", west);
        add("east", CellSet(Rect::fromSides(width / 2 + random.below(4), 0, width, height)));
        break;
    case Plan::Gated: {
        const Seed seed = random.seed();
        layout = *gatedLayout(layout, random.between(2, 4), seed);
        break;
    }
    case Plan::Ring:
        add("ring", CellSet(layout.bounds()) - middle);
        add("core", middle);
        break;
    case Plan::Thread:
        add("west", west);
        add("thread", CellSet(Rect{width / 2 + random.below(4), 0, 1, height}));
        break;
    case Plan::TwoPieces:
        add("both", CellSet(Rect{0, 0, 12, height}) | CellSet(Rect{width - 12, 0, 12, height}));
        add("between", CellSet(Rect::fromSides(13, 8, width - 13, height)));
        break;
    case Plan::NearlyFull:
        add("west", west);
        add("east", CellSet(layout.bounds()) - west);
        layout.add(Room{
            .id = RoomId("hall"), .cells = CellSet(Rect{1, 2, width / 2 - 3, height - 3}), .pinned = true});
        break;
    default:
        break;
    }
    if (layout.subregions().size() == 2 && layout.gates().empty() && random.chance(0.4))
        layout.setGates(
            {{layout.subregions()[1].id, layout.subregions()[0].id, KeyName("brass"), random.chance(0.5)}});
}

} // namespace undercroft
