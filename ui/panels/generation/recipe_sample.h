#pragma once

#include "core/base/progress.h"
#include "core/model/layout.h"
#include "ui/render/map_style.h"

#include <QImage>

namespace undercroft {

/// Whether `generateWith` is cheap enough to do at every change of a value.
bool isQuickToPreview(const Layout& layout, const std::optional<SubregionId>& subregion);

struct RecipeSample {
    QImage picture;
    QString figures;
};

/// What `generateWith` gives, if that is quick; else what the recipe makes of a small blank map.
Result<RecipeSample> sampleRecipe(const Layout& layout, const std::optional<SubregionId>& subregion,
                                  const Recipe& recipe, Seed seed, QSize size, const MapStyle& style,
                                  const Progress& progress);

} // namespace undercroft
