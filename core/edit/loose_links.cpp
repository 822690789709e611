#include "core/edit/loose_links.h"

#include "core/base/text.h"
#include "core/model/room_set.h"
#include "core/model/upkeep.h"

namespace undercroft {
namespace {

/// Fills in the arm of a branching corridor that has lost its passage, from its tip back to where it is still
/// of use. An arm that is wider than one cell stays.
void fillDeadArm(Layout& draft, RoomHandle corridor, Cell tip)
{
    if (draft.passagesIn(draft[corridor].cells).size() < 2)
        return;
    std::vector<Cell> arm;
    for (Cell cell = tip; !draft.hasPassageOn(cell) && !draft.hasThingOn(cell);) {
        const auto leadsOn = [&](Cell step) {
            return draft.roomAt(cell + step) == corridor && (arm.empty() || cell + step != arm.back());
        };
        if (std::ranges::count_if(sideSteps, leadsOn) != 1)
            break;
        const Cell step = *std::ranges::find_if(sideSteps, leadsOn);
        arm.push_back(std::exchange(cell, cell + step));
    }
    clearCells(draft, CellSet::fromCells(arm));
}

/// Takes the pins off passages and things, and remembers where they were.
class LiftedPins {
public:
    void lift(Layout& draft, PassageHandle passage)
    {
        if (draft[passage].pinned) {
            m_edges.insert(draft[passage].edge());
            draft.change(passage, [](Passage& loose) { loose.pinned = false; });
        }
    }

    void lift(Layout& draft, ThingHandle thing)
    {
        if (draft[thing].pinned) {
            m_things.insert(draft[thing].id);
            draft.change(thing, [](Thing& loose) { loose.pinned = false; });
        }
    }

    void putBack(Layout& draft, std::vector<Tie>& ties) const
    {
        const auto pin = [](auto& record) { record.pinned = true; };
        for (const Edge edge : m_edges) {
            if (const PassageHandle passage = draft.passageAt(edge))
                draft.change(passage, pin);
        }
        for (const ThingId& id : m_things) {
            if (const ThingHandle thing = draft.things().find(id))
                draft.change(thing, pin);
        }
        for (Tie& tie : ties) {
            for (Tie::Doorway& doorway : tie.doorways)
                doorway.passage.pinned = m_edges.contains(doorway.passage.edge());
            for (Thing& thing : tie.things)
                thing.pinned = m_things.contains(thing.id);
        }
    }

private:
    std::set<Edge> m_edges;
    std::set<ThingId> m_things;
};

} // namespace

LooseLinks::LooseLinks(Layout& draft, std::span<const RoomHandle> rooms)
{
    const RoomSet moving(draft, rooms);
    LiftedPins pins;
    std::vector<RoomHandle> linked;
    for (const PassageHandle passage : draft.passagesOf(rooms)) {
        RoomHandle near = draft.roomAt(draft[passage].from);
        RoomHandle far = draft.roomAt(draft[passage].to);
        if (!moving.contains(near))
            std::swap(near, far);
        linked.push_back(near);
        if (const Room& other = draft[far]; other.isCorridor() && !other.pinned)
            m_corridors.try_emplace(other.id, other);
        pins.lift(draft, passage);
    }
    for (const auto& [id, corridor] : m_corridors) {
        const RoomHandle handle = draft.rooms().find(id);
        for (const PassageHandle passage : draft.passagesIn(corridor.cells))
            pins.lift(draft, passage);
        for (const ThingHandle thing : draft.thingsIn(corridor.cells))
            pins.lift(draft, thing);
        draft.replace(handle, Room{.id = id, .shape = corridorShape, .cells = corridor.cells});
    }

    m_ties = untie(draft, draft.inMapOrder(std::move(linked)));
    pins.putBack(draft, m_ties);
    for (const Tie& tie : m_ties) {
        const auto& [passage, reversed] = tie.doorways.back();
        const Cell door = reversed ? passage.from : passage.to;
        // Filling an earlier arm may have taken this one's tip too.
        if (m_corridors.contains(tie.other) && draft.roomAt(door))
            fillDeadArm(draft, draft.roomAt(door), door);
    }
    for (const auto& [id, corridor] : m_corridors)
        restoreCorridor(draft, id);
}

std::set<RoomId> LooseLinks::corridors() const
{
    std::set<RoomId> ids;
    for (const auto& [id, corridor] : m_corridors)
        ids.insert(id);
    return ids;
}

QStringList LooseLinks::restore(Layout& draft, Seed seed) const
{
    int lost = 0;
    for (const Tie& tie : m_ties) {
        if (Layout linked = draft; relink(linked, {&tie, 1}, seed)) {
            draft = std::move(linked);
            restoreCorridor(draft, tie.corridor);
        } else {
            ++lost;
        }
    }
    if (lost == 0)
        return {};
    return {counted(lost, Text::tr("Removed %1 link that has no way through."),
                    Text::tr("Removed %1 links that have no way through."))};
}

void LooseLinks::restoreCorridor(Layout& draft, const RoomId& id) const
{
    const RoomHandle handle = draft.rooms().find(id);
    if (!handle || !m_corridors.contains(id))
        return;
    const Room& before = m_corridors.at(id);
    draft.change(handle, [&](Room& corridor) {
        corridor.name = before.name;
        corridor.kept = before.kept;
        corridor.properties = before.properties;
    });
}

} // namespace undercroft
