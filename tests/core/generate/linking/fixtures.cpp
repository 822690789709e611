#include "tests/core/generate/linking/fixtures.h"

#include "core/formats/presets.h"
#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "core/generate/place.h"

namespace undercroft {

Layout resultOf(const Result<Outcome>& outcome)
{
    if (!outcome)
        qFatal("Refused: %s", qPrintable(outcome.error().message));
    return outcome->layout;
}

void addSubregion(Layout& layout, const char* id, Rect area)
{
    layout.putSubregion({.id = SubregionId(id), .area = Area(area)});
}

Layout withRoom(const Layout& layout, const char* id, const char* shape, Cell at, RoomParams params,
                Seed seed, bool carve)
{
    return resultOf(placeRoom(layout, {ShapeName(shape), at, std::move(params), carve, RoomId(id), seed}));
}

Layout dungeon(const char* preset, Size size, Seed seed, int subregions)
{
    const Layout layout = *gatedLayout(layoutFromPreset(size, *findPreset(preset, {})), subregions, seed);
    return resultOf(generate(layout, {.seed = seed}));
}

std::vector<Thing> thingsOfKind(const Layout& layout, const ThingKind& kind)
{
    std::vector<Thing> things;
    for (const ThingHandle handle : layout.thingsIn(layout.bounds())) {
        if (layout[handle].kind == kind)
            things.push_back(layout[handle]);
    }
    return things;
}

} // namespace undercroft
