#include "core/edit/links.h"

#include "core/base/text.h"

namespace undercroft {
namespace {

std::vector<PassageHandle> passagesOfRoom(const Layout& layout, RoomHandle room)
{
    return layout.passagesIn(layout[room].cells);
}

RoomHandle roomBeyond(const Layout& layout, const Passage& passage, RoomHandle room)
{
    return layout.roomAt(layout.roomAt(passage.from) == room ? passage.to : passage.from);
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

std::vector<RoomHandle> roomsLinkedTo(const Layout& layout, RoomHandle room)
{
    std::vector<RoomHandle> linked;
    for (const PassageHandle passage : passagesOfRoom(layout, room))
        linked.push_back(roomBeyond(layout, layout[passage], room));
    return linked;
}

LooseLinks::LooseLinks(Layout& draft, const std::set<RoomId>& rooms)
{
    LiftedPins pins;
    std::vector<RoomHandle> handles;
    for (const RoomId& id : rooms) {
        handles.push_back(draft.rooms().find(id));
        for (const PassageHandle passage : passagesOfRoom(draft, handles.back())) {
            const Room& other = draft[roomBeyond(draft, draft[passage], handles.back())];
            if (rooms.contains(other.id))
                continue;
            if (other.isCorridor() && !other.pinned)
                m_corridors.emplace(other.id, other);
            pins.lift(draft, passage);
        }
    }
    for (const auto& [id, corridor] : m_corridors) {
        const RoomHandle handle = draft.rooms().find(id);
        for (const PassageHandle passage : passagesOfRoom(draft, handle))
            pins.lift(draft, passage);
        for (const ThingHandle thing : draft.thingsIn(corridor.cells))
            pins.lift(draft, thing);
        draft.replace(handle, Room{.id = id, .shape = corridorShape, .cells = corridor.cells});
    }

    m_ties = untie(draft, handles);
    pins.putBack(draft, m_ties);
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
