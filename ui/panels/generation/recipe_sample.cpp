#include "ui/panels/generation/recipe_sample.h"

#include "core/base/text.h"
#include "core/edit/recipe_edits.h"
#include "ui/render/thumbnail.h"

namespace undercroft {

namespace {

constexpr int largestQuickPreview = 400 * 400;
constexpr Size sampleMapSize{96, 80};

CellSet previewedArea(const Layout& layout, const std::optional<SubregionId>& subregion)
{
    return subregion ? layout.subregions().find(*subregion)->area.cells() : CellSet(layout.bounds());
}

QString figuresOfSample(const Layout& layout, const CellSet& area)
{
    int rooms = 0;
    int floor = 0;
    for (const RoomHandle handle : layout.roomsIn(area)) {
        if (!layout[handle].isCorridor()) {
            ++rooms;
            floor += (layout[handle].cells & area).size();
        }
    }
    return filled(Text::tr("%1\n%2% floor"), counted(rooms, Text::tr("%1 room"), Text::tr("%1 rooms")),
                  qRound(100.0 * floor / std::max(1, area.size())));
}

} // namespace

bool isQuickToPreview(const Layout& layout, const std::optional<SubregionId>& subregion)
{
    return previewedArea(layout, subregion).size() <= largestQuickPreview;
}

Result<RecipeSample> sampleRecipe(const Layout& layout, const std::optional<SubregionId>& subregion,
                                  const Recipe& recipe, Seed seed, QSize size, const MapStyle& style,
                                  const Progress& progress)
{
    const auto sampleOf = [&](const Layout& base, const std::optional<SubregionId>& part,
                              const Recipe& tried) {
        return generateWith(base, part, tried, seed, progress).transform([&](const Outcome& made) {
            const CellSet area = previewedArea(base, part);
            return RecipeSample{thumbnail(made.layout, area.bounds(), size, style),
                                figuresOfSample(made.layout, area)};
        });
    };
    if (isQuickToPreview(layout, subregion))
        return sampleOf(layout, subregion, recipe);

    Layout blank(sampleMapSize);
    blank.editSettings() = layout.settings();
    Recipe scaled = recipe;
    const double share = double(sampleMapSize.area()) / previewedArea(layout, subregion).size();
    scaled.roomCount = int(std::ceil(recipe.roomCount * share));
    return sampleOf(blank, {}, scaled).transform([](RecipeSample sample) {
        sample.figures = filled(Text::tr("A %1 sample"), sampleMapSize);
        return sample;
    });
}

} // namespace undercroft
