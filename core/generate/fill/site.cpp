#include "core/generate/fill/site.h"

#include "core/generate/fill/nesting.h"
#include "core/generate/shapes/margins.h"

#include <cmath>

namespace undercroft {

namespace {

/// A rim keeps rooms off the map's edge, where tile exports need their walls, and off the next subregion.
CellSet groundOf(const CellSet& area, const Recipe& recipe)
{
    CellSet inner = narrowed(area, 1);
    const bool canSpareRim = inner.size() >= area.size() * std::max(0.5, recipe.floorShare);
    return canSpareRim ? std::move(inner) : CellSet(area);
}

} // namespace

Site::Site(Layout& draft, const CellSet& area, const FillRequest& request, int gap)
    : m_draft(draft),
      m_request(request),
      m_gap(gap),
      m_random(request.seed, "fill", request.subject.utf8()),
      m_mix(request.recipe, draft.settings().prefabs),
      m_ground(groundOf(area, request.recipe)),
      m_free(m_ground.bounds()),
      m_floorWanted(int(std::ceil(area.size() * request.recipe.floorShare)))
{
    m_free.fill(m_ground, 1);
    for (const RoomHandle handle : draft.roomsIn(area.bounds().grown(gap))) {
        const Room& room = draft[handle];
        occupy(room.cells);
        if (room.isCorridor())
            continue;
        const Rect around = room.cells.bounds();
        const std::span<const Run> rows = area.runsInRows(around.y, around.bottom());
        const int inside = (room.cells & CellSet::fromRuns({rows.begin(), rows.end()})).size();
        m_floor += inside;
        m_roomCount += inside == room.cells.size();
    }
}

int Site::freeCellsIn(Rect cells) const
{
    const Rect part = cells & bounds();
    int count = 0;
    for (Cell row = part.topLeft(); row.y < part.bottom(); ++row.y)
        count = std::accumulate(&m_free[row], &m_free[row] + part.width, count);
    return count;
}

double Site::shareDone() const
{
    if (recipe().roomCount > 0)
        return double(m_roomCount) / recipe().roomCount;
    return m_floorWanted > 0 ? double(m_floor) / m_floorWanted : 1;
}

double Site::roomsInAll() const
{
    return recipe().roomCount > 0 ? recipe().roomCount : m_floorWanted / m_mix.meanCells();
}

int Site::roomsToCome() const
{
    if (recipe().roomCount > 0)
        return std::max(0, recipe().roomCount - m_roomCount);
    return std::max(0, int(std::ceil((m_floorWanted - m_floor) / m_mix.meanCells())));
}

Grown Site::growWithin(const RoomPlan& plan, Cell origin, Rect limits) const
{
    const Rect open = limits & bounds();
    const GrowRequest growing{plan.shapeName(),          origin, plan.params, plan.seed, recipe().roomSize,
                              m_draft.settings().prefabs};
    return growShape(growing, [&](Cell cell) { return open.contains(cell) && m_free[cell] != 0; })
        .value_or(Grown{});
}

Grown Site::grow(const RoomPlan& plan, Cell origin) const
{
    return growWithin(plan, origin, bounds());
}

Grown Site::growIn(const RoomPlan& plan, Rect box) const
{
    if (plan.shapeName() != rectShape)
        return growWithin(plan, box.centre(), plan.isRegular() ? box : box.grown(plan.side / 2));
    const int side = std::max(box.width, box.height);
    return {growWithin(plan.resized(3.0 * side * side), box.centre(), box).cells, box.size().area()};
}

void Site::occupy(const CellSet& cells)
{
    for (const Run run : cells.runs()) {
        const Rect part = run.rect().grown(m_gap) & bounds();
        for (Cell row = part.topLeft(); row.y < part.bottom(); ++row.y)
            std::fill_n(&m_free[row], part.width, 0);
    }
}

void Site::add(const RoomPlan& plan, Cell origin, CellSet cells)
{
    occupy(cells);
    Room room{.id = m_draft.rooms().unusedId(m_random),
              .shape = plan.shapeName(),
              .origin = origin,
              .seed = plan.seed,
              .params = plan.params,
              .cells = std::move(cells)};
    const bool hasCountForTwo = recipe().roomCount == 0 || roomsToCome() >= 2;
    std::optional<Room> inner;
    if (m_random.chance(recipe().nested) && hasCountForTwo)
        inner = nestInside(room, m_draft.settings().thinWalls);
    addRoom(std::move(room));
    if (inner) {
        inner->id = m_draft.rooms().unusedId(m_random);
        addRoom(std::move(*inner));
    }
}

void Site::addRoom(Room room)
{
    m_floor += room.cells.size();
    ++m_roomCount;
    m_added.push_back(m_draft.add(std::move(room)));
}

} // namespace undercroft
