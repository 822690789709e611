#include "core/edit/scatter_film.h"

#include "core/base/text.h"
#include "core/edit/recipe_edits.h"
#include "core/generate/fill/fill.h"
#include "core/generate/generate.h"
#include "core/model/upkeep.h"

#include <mutex>

namespace undercroft {

namespace {

const QString scatterMethod = QStringLiteral("scatter");

Result<Edited> madeToScatter(const Layout& layout, const std::optional<SubregionId>& only)
{
    std::vector<std::optional<SubregionId>> targets;
    for (const Subregion& subregion : layout.subregions()) {
        if (!only || subregion.id == *only)
            targets.emplace_back(subregion.id);
    }
    if (targets.empty())
        targets.push_back(only);
    const auto recipeOf = [&](const std::optional<SubregionId>& id) {
        return layout.recipeOf(id ? layout.subregions().find(*id) : nullptr);
    };
    Result<Edited> edited = Outcome{layout};
    if (std::ranges::any_of(targets, [&](const auto& id) { return recipeOf(id).method == scatterMethod; }))
        return edited;
    for (const std::optional<SubregionId>& id : targets) {
        Recipe recipe = recipeOf(id);
        recipe.method = scatterMethod;
        if (edited = setRecipe(edited->layout, id, recipe); !edited)
            return edited;
    }
    edited->notes << Text::tr("The method is now scatter.");
    return edited;
}

void clearScattered(Layout& layout, const SubregionId& id)
{
    const Subregion* subregion = layout.subregions().find(id);
    const CellSet area = subregion ? subregion->area.cells() : CellSet(layout.bounds());
    std::vector<RoomHandle> rooms = layout.roomsIn(area);
    std::erase_if(rooms, [&](RoomHandle room) {
        return layout[room].kept || layout[room].pinned || layout.subregionOf(room) != subregion;
    });
    removeRooms(layout, rooms);
    dropUnsupported(layout, area);
}

} // namespace

Result<ScatterFilm> ScatterFilm::record(const Layout& layout, const std::optional<SubregionId>& subregion,
                                        Seed seed, const Progress& progress)
{
    const Result<Edited> prepared = madeToScatter(layout, subregion);
    if (!prepared)
        return failure(prepared);

    ScatterFilm film;
    std::mutex filming;
    const auto watch = [&](const SubregionId& id, int round, std::span<const Box> boxes) {
        const std::scoped_lock lock(filming);
        Reel& reel = film.m_reels[id];
        if (round == 0)
            reel = {};
        auto& corners = reel.corners.emplace_back();
        for (const Box& box : boxes) {
            corners.push_back({float(box.topLeft().x), float(box.topLeft().y)});
            if (round == 0)
                reel.sizes.emplace_back(box.width, box.height);
        }
    };
    Result<Outcome> outcome =
        generate(prepared->layout, {.subregion = subregion, .seed = seed, .watch = watch}, progress);
    if (!outcome)
        return failure(outcome);

    film.m_outcome = std::move(*outcome);
    film.m_outcome.notes << prepared->notes;
    film.m_backdrop = film.m_outcome.layout;
    for (const auto& [id, reel] : film.m_reels)
        clearScattered(film.m_backdrop, id);
    return film;
}

int ScatterFilm::lastRound() const
{
    int last = 0;
    for (const auto& [id, reel] : m_reels)
        last = std::max(last, int(reel.corners.size()) - 1);
    return last;
}

QList<QRectF> ScatterFilm::boxesIn(int round, const QRectF& area) const
{
    QList<QRectF> boxes;
    for (const auto& [id, reel] : m_reels) {
        const auto& corners = reel.corners[std::min<std::size_t>(round, reel.corners.size() - 1)];
        for (std::size_t index = 0; index < corners.size(); ++index) {
            if (const QRectF box(QPointF(corners[index][0], corners[index][1]), reel.sizes[index]);
                box.intersects(area))
                boxes << box;
        }
    }
    return boxes;
}

} // namespace undercroft
