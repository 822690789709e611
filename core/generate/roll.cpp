#include "core/generate/roll.h"

#include "core/base/progress_steps.h"
#include "core/base/text.h"
#include "core/generate/linking/loop_building.h"
#include "core/generate/linking/strays.h"
#include "core/generate/placement/regrow.h"
#include "core/generate/things/stocking.h"

namespace undercroft {
namespace {

class Roll {
public:
    Roll(const Clearing& clearing, const GenerateRequest& request, const Approach& approach)
        : m_clearing(clearing),
          m_approach(approach),
          m_draft(clearing.layout),
          m_subregion(*requestedSubregion(m_draft, request.subregion)),
          m_areas(areasOf(m_draft, m_subregion)),
          m_seed(approach.luck == 0 ? request.seed
                                    : Random(request.seed, "roll", std::to_string(approach.luck)).seed())
    {
    }

    Result<Outcome> run(const Progress& progress)
    {
        rerollKeptRooms(progress.stage(0, 0.05));
        const Result<> done = fill(progress.stage(0.05, 0.4))
                                  .and_then([&] { return link(progress.stage(0.4, 0.9)); })
                                  .and_then([&] { return furnish(progress.stage(0.9, 1)); });
        if (!done)
            return failure(done);
        m_notes.prepend(summary());
        return Outcome{std::move(m_draft), m_notes};
    }

private:
    Seed seedOf(const Subregion* area) const { return area && m_approach.luck == 0 ? *area->seed : m_seed; }

    QString summary() const
    {
        if (m_clearing.pinnedRooms + m_rerolled + m_clearing.discardedRooms == 0)
            return counted(m_added, Text::tr("%1 new room."), Text::tr("%1 new rooms."));
        return filled(Text::tr("%1 pinned, %2 rerolled, %3 replaced, %4 new."),
                      counted(m_clearing.pinnedRooms, Text::tr("%1 room"), Text::tr("%1 rooms")), m_rerolled,
                      m_clearing.discardedRooms, m_added);
    }

    void rerollKeptRooms(const Progress& progress)
    {
        forEachStep(m_clearing.rerolled, progress, [&](RoomHandle handle) {
            const Room& room = m_draft[handle];
            Regrowth regrowth{room.shape, room.params, Random(m_seed, "kept", room.id.utf8()).seed()};
            bool grew = regrowRoom(m_draft, handle, regrowth).has_value();
            regrowth.cautious = true;
            // One that cannot grow again, such as a room carved from a pinned one, stays as it is.
            grew = grew || regrowRoom(m_draft, handle, regrowth).has_value();
            m_rerolled += grew ? 1 : 0;
        });
    }

    Result<> fill(const Progress& progress)
    {
        FillReport total;

        for (std::size_t done = 0; done < m_areas.size(); ++done) {
            const Subregion* area = m_areas[done];
            const FillRequest request{m_draft.recipeOf(area), seedOf(area), area ? area->id : SubregionId(),
                                      m_approach.watch};
            const Result<FillReport> report =
                fillArea(m_draft, cellsOf(m_draft, area), request, partOf(progress, done, m_areas.size()));
            if (!report)
                return failure(report);
            total.rooms += report->rooms;
            total.leftOut += report->leftOut;
        }
        m_added = total.rooms;
        m_notes << total.notes();
        return {};
    }

    /// Joins the rooms of each zone to each other, and gives every other room to the nearest zone.
    void restoreZones(std::span<District> districts, const Progress& progress)
    {
        RoomGroups zones(m_draft, [&](const Passage& passage) {
            return !isBarrier(passage) && !isOnBorder(m_draft, passage);
        });
        for (const Clearing::Anchor& anchor : m_clearing.anchors)
            zones.setLabel(m_draft.rooms().find(anchor.room), anchor.zone);
        for (District& district : districts)
            district.join(zones, progress);
    }

    Result<> link(const Progress& progress)
    {
        std::vector<District> districts;
        districts.reserve(m_areas.size());
        for (const Subregion* area : m_areas)
            districts.emplace_back(m_draft, area, seedOf(area));
        if (!m_clearing.anchors.empty() && m_approach.restoresZones)
            restoreZones(districts, progress.stage(0, 0));

        RoomGroups groups(m_draft, [&](const Passage& passage) {
            return !passage.oneWay || !m_approach.needsWayBack(passage);
        });
        bool whole = true;
        const bool spansSubregions = !m_subregion && !m_draft.subregions().empty();
        const double joined = spansSubregions ? 0.5 : 0.75;
        for (std::size_t done = 0; District& district : districts)
            whole =
                district.join(groups, partOf(progress.stage(0, joined), done++, districts.size())) && whole;
        if (!progress.advanceTo(joined))
            return cancellation();
        if (spansSubregions) {
            const Result<bool> linked =
                linkSubregions(m_draft, groups, m_seed, m_clearing.formerLocks, progress.stage(joined, 0.75));
            if (!linked)
                return failure(linked);
            whole = *linked;
        }
        LoopBuilder loops(m_draft, groups);
        for (std::size_t done = 0; District& district : districts) {
            const Recipe& recipe = m_draft.recipeOf(district.subregion());
            loops.addTo(district, recipe.loops, recipe.reach,
                        partOf(progress.stage(0.75, 1), done++, districts.size()));
        }
        if (!progress.advanceTo(1))
            return cancellation();
        return whole ? Result<>() : dropStrays();
    }

    /// Rooms in another piece of a lone subregion stay, for connecting the whole map.
    Result<> dropStrays()
    {
        RoomGroups groups(m_draft);
        m_added -= removeStrays(m_draft, groups, m_clearing.layout, m_subregion);
        const District left(m_draft, m_subregion, m_seed);
        if (groups.allTogether(left.rooms()))
            return {};
        if (!m_subregion)
            return cutOff(m_draft, groups.loneliest(left.rooms()), nullptr);
        m_notes << filled(Text::tr("Parts of %1 are cut off from each other; connect the whole map."),
                          m_subregion->title());
        return {};
    }

    Result<> furnish(const Progress& progress)
    {
        std::vector<LooseGoal> goals = m_clearing.goals;
        if (!m_subregion) {
            goals.append_range(missingKeys(m_draft, goals, true));
            goals.append_range(missingEnds(m_draft, goals, m_seed));
        }
        const RoomGraph graph(m_draft);
        if (Result<> placed = placeGoals(m_draft, graph, std::move(goals), m_subregion, m_seed); !placed)
            return placed;
        if (!progress.advanceTo(0.5))
            return cancellation();
        hideDeadEnds(m_draft, graph, m_subregion, m_seed);
        stockRooms(m_draft, graph, m_subregion, m_seed, progress.stage(0.5, 1));
        return {};
    }

    const Clearing& m_clearing;
    const Approach& m_approach;
    Layout m_draft;
    const Subregion* m_subregion;
    std::vector<const Subregion*> m_areas;
    Seed m_seed;
    int m_rerolled = 0;
    int m_added = 0;
    QStringList m_notes;
};

} // namespace

Result<Outcome> rollClearing(const Clearing& clearing, const GenerateRequest& request,
                             const Approach& approach, const Progress& progress)
{
    return Roll(clearing, request, approach).run(progress);
}

} // namespace undercroft
