#include "core/rules/playtest.h"

#include "core/base/text.h"
#include "core/rules/floor_path.h"
#include "core/rules/room_path.h"

namespace undercroft {

Result<Playtest> Playtest::begin(const Layout& layout, std::optional<Cell> from)
{
    if (from && !layout.roomAt(*from))
        return refusal(filled(Text::tr("There is no floor to stand on at %1"), *from), from);
    if (from)
        return Playtest(layout, *from);
    if (const ThingHandle start = startOf(layout))
        return Playtest(layout, layout[start].at);
    return refusal(Text::tr("The level has no start. Place one, or point at the floor to begin there"));
}

Playtest::Playtest(const Layout& layout, Cell position)
    : m_graph(std::make_shared<const RoomGraph>(layout)), m_known(layout)
{
    for (const RoomGraph::Link& link : m_graph->links()) {
        if (link.kind == PassageKind::Secret)
            m_known.remove(link.passage);
    }
    arriveAt(position);
}

Playtest::Event Playtest::step(Cell direction)
{
    const Cell next = m_position + direction;
    const Step real = stepBetween(level(), m_position, next);
    const PassageHandle known = stepBetween(m_known, m_position, next).passage;
    if (!real.isLegal())
        return known ? Event::WrongWay : Event::Wall;
    if (real.passage && !known) {
        m_known.add(level()[real.passage]);
        return Event::FoundSecret;
    }
    const bool locked = known && m_known[known].kind == PassageKind::Locked;
    if (locked && !canOpen(m_known[known]))
        return Event::Locked;
    if (locked)
        open(known);
    ++m_steps;
    arriveAt(next);
    return locked ? Event::Unlocked : Event::Moved;
}

bool Playtest::pickUp(const ThingId& key)
{
    const ThingHandle handle = m_known.things().find(key);
    if (!handle || m_known[handle].kind != kinds::key || m_known[handle].at != m_position)
        return false;
    m_keys[m_known[handle].key].add(m_known[handle].singleUse);
    m_known.remove(handle);
    return true;
}

std::vector<KeyName> Playtest::pickUpKeys()
{
    std::vector<KeyName> names;
    for (const ThingHandle handle : m_known.thingsIn(Rect::of(m_position))) {
        if (const Thing& thing = level()[handle]; pickUp(thing.id))
            names.push_back(thing.key);
    }
    return names;
}

std::optional<std::vector<Cell>> Playtest::pathTo(Cell goal, bool throughUnseenRooms) const
{
    const RoomHandle last = m_known.roomAt(goal);
    if (!last)
        return {};
    const auto mayEnter = [&](RoomHandle room) { return throughUnseenRooms || m_seen.contains(room); };
    const auto mayCross = [&](const Passage& passage, RoomHandle into, bool ontoGoal) {
        return ontoGoal ? canOpen(passage) : opensForFree(passage) && mayEnter(into);
    };
    const auto mayTake = [&](const RoomGraph::Arc& arc) {
        const RoomGraph::Link& link = m_graph->links()[arc.link];
        const RoomHandle into = m_graph->handle(arc.to);
        if (link.kind != PassageKind::Locked && link.kind != PassageKind::Secret && into != last)
            return mayEnter(into);
        const PassageHandle known = m_known.passageAt(Edge::between(link.fromCell, link.toCell));
        return known &&
               mayCross(m_known[known], into, into == last && m_known[known].bounds().contains(goal));
    };
    // The rooms are chosen first, as a search cell by cell would flood the map.
    const auto hops = RoomPathFinder(*m_graph).find(m_position, goal, mayTake);
    if (!hops)
        return {};
    std::set<RoomHandle> chosen{m_known.roomAt(m_position)};
    for (const RoomPathFinder::Hop& hop : *hops)
        chosen.insert(m_known.roomAt(hop.to));

    const auto mayStep = [&](Cell from, Cell to) {
        const Step next = stepBetween(m_known, from, to);
        const RoomHandle into = m_known.roomAt(to);
        return next.kind == Step::Kind::Passage
                   ? chosen.contains(into) && mayCross(m_known[next.passage], into, to == goal)
                   : next.isLegal();
    };
    std::vector<Cell> path{m_position};
    if (!FloorPathFinder(m_known.size()).extend(path, goal, mayStep))
        return {};
    path.erase(path.begin());
    return path;
}

bool Playtest::canOpen(const Passage& lock) const
{
    return std::ranges::all_of(keysNeeded(lock), [&](const auto& need) {
        return m_keys.contains(need.first) && m_keys.at(need.first).serves(need.second);
    });
}

bool Playtest::opensForFree(const Passage& lock) const
{
    return std::ranges::all_of(
        lock.keys, [&](const KeyName& key) { return m_keys.contains(key) && m_keys.at(key).reusable; });
}

void Playtest::open(PassageHandle lock)
{
    for (const auto& [key, entries] : keysNeeded(m_known[lock])) {
        m_keys[key].spend(entries);
        if (m_keys[key].empty())
            m_keys.erase(key);
    }
    m_known.change(lock, [](Passage& passage) { passage.setKind(PassageKind::Open); });
}

void Playtest::arriveAt(Cell cell)
{
    m_position = cell;
    m_seen.insert(level().roomAt(cell));
    m_won = m_won || isExitAt(level(), cell);
}

} // namespace undercroft
