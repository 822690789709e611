#include "core/generate/fill/fill.h"

#include "core/base/text.h"
#include "core/base/validate_parameters.h"
#include "core/generate/fill/methods.h"
#include "core/generate/shapes/prefab.h"

namespace undercroft {

namespace {

struct FillMethod {
    QStringView name;
    Result<int> (*fill)(Site&, const Progress&);
    int leastGap = 0;
};

constexpr std::array<FillMethod, 4> fillMethods{{{u"grow", fillByGrowing},
                                                 {u"scatter", fillByScattering},
                                                 {u"maze", fillByMaze, 1},
                                                 {u"split", fillBySplitting}}};

/// For an area too narrow or too crowded for any method: one room, moulded to the largest free piece.
void growOneRoom(Site& site)
{
    std::vector<Cell> free;
    std::ranges::copy_if(site.ground(), std::back_inserter(free),
                         [&](Cell cell) { return site.isFree(cell); });
    const CellSet largest = CellSet::fromCells(free).largestPiece();
    if (largest.empty())
        return;
    const Cell origin = largest.middle();
    const RoomPlan plan = site.mix().draw(site.random());
    site.add(plan, origin, site.grow(plan, origin).cells);
}

} // namespace

QStringList FillReport::notes() const
{
    if (leftOut == 0)
        return {};
    return {counted(leftOut, Text::tr("Left out %1 room that did not fit."),
                    Text::tr("Left out %1 rooms that did not fit."))};
}

Result<> validateRecipe(const Recipe& recipe, std::span<const Prefab> prefabs)
{
    if (Result<> valid = validateParameters(recipe); !valid)
        return valid;
    double total = 0;
    for (const auto& [name, weight] : recipe.shapes.asKeyValueRange()) {
        if (!findShape(ShapeName::fromText(name)))
            return unknownShape(ShapeName::fromText(name));
        total += weight;
    }
    for (const auto& [name, weight] : recipe.prefabs.asKeyValueRange()) {
        if (weight > 0) {
            if (const Result<CellSet> footprint = footprintOf(prefabs, name); !footprint)
                return failure(footprint);
        }
        total += weight;
    }
    if (total <= 0)
        return badInput(Text::tr("The recipe needs a shape or a prefab with a weight above 0"));
    return {};
}

Result<FillReport> fillArea(Layout& draft, const CellSet& area, const FillRequest& request,
                            const Progress& progress)
{
    const Recipe& recipe = request.recipe;
    if (const Result<> valid = validateRecipe(recipe, draft.settings().prefabs); !valid)
        return failure(valid);
    if (area.empty())
        return FillReport{};

    const FillMethod& method = *std::ranges::find(fillMethods, recipe.method, &FillMethod::name);
    Site site(draft, area, request,
              std::max({recipe.gap, method.leastGap, draft.settings().thinWalls ? 0 : 1}));
    if (site.shareDone() >= 1)
        return FillReport{};
    Result<int> leftOut = method.fill(site, progress);
    if (!leftOut)
        return failure(leftOut);
    if (!site.hasRooms()) {
        growOneRoom(site);
        *leftOut = std::max(0, *leftOut - int(site.added().size()));
    }
    return FillReport{int(site.added().size()), *leftOut};
}

} // namespace undercroft
