#include "core/rules/search/walker.h"

#include <QHashFunctions>

namespace undercroft {

WalkState WalkState::atStart(const ZoneGraph& zones)
{
    return {zones.zoneAt(zones.start), std::vector<bool>(zones.keys.size()),
            std::vector<bool>(zones.doors.size()), std::vector<int>(zones.names.size())};
}

std::size_t WalkState::Hash::operator()(const WalkState& state) const
{
    const std::hash<std::vector<bool>> hashOf;
    return qHashMulti(0, state.zone, hashOf(state.taken), hashOf(state.opened));
}

Walker::Walker(const ZoneGraph& zones, Manner manner, std::span<const int> walled)
    : m_zones(zones), m_manner(manner), m_walled(zones.doors.size()), m_waiting(zones.names.size())
{
    for (const int door : walled)
        m_walled[door] = true;
}

void Walker::settle(WalkState& state)
{
    countKeys(state);
    m_inRegion.assign(m_zones.zoneCount, false);
    m_region.clear();
    m_touchesExit = false;
    for (std::vector<Move>& locks : m_waiting)
        locks.clear();

    enter(state, state.zone);
    while (!m_agenda.empty()) {
        const Move next = m_agenda.back();
        m_agenda.pop_back();
        approach(state, next.index, next.zone);
    }
    for (const int zone : m_region) {
        if (!isEnd(zone))
            state.zone = std::min(state.zone, zone);
    }
}

void Walker::apply(WalkState& state, Move choice)
{
    countKeys(state);
    if (choice.kind == Move::Kind::Take) {
        take(state, choice.index);
        return;
    }
    const ZoneGraph::Door& door = m_zones.doors[choice.index];
    if (door.isLock() && !state.opened[choice.index])
        open(state, choice.index, choice.zone);
    record(choice);
    state.zone = door.beyond(choice.zone);
}

std::vector<Move> Walker::choices(const WalkState& state) const
{
    std::vector<Move> found;
    const auto isServed = [&](ZoneGraph::Need need) {
        return holding(state, need.name).serves(need.entries);
    };
    for (const int zone : m_region) {
        if (isEnd(zone))
            continue;
        for (const int index : m_zones.doorsFrom[zone]) {
            const ZoneGraph::Door& door = m_zones.doors[index];
            const bool shut = door.isLock() && !state.opened[index];
            if (!m_walled[index] && (shut ? std::ranges::all_of(door.needs, isServed) : door.oneWay))
                found.push_back({Move::Kind::Cross, index, zone});
        }
        addKeyChoices(state, zone, found);
    }
    return found;
}

void Walker::addKeyChoices(const WalkState& state, int zone, std::vector<Move>& found) const
{
    const ZoneGraph::Key* offered = nullptr;
    for (const int index : m_zones.keysIn[zone]) {
        const ZoneGraph::Key& key = m_zones.keys[index];
        // Of keys that are alike and lie in one zone, it cannot matter which is taken.
        const bool isTwin = offered && offered->name == key.name && offered->singleUse == key.singleUse;
        if (!state.taken[index] && !isTwin && !m_reusable[key.name]) {
            found.push_back({Move::Kind::Take, index, zone});
            offered = &key;
        }
    }
}

void Walker::countKeys(const WalkState& state)
{
    m_reusable.assign(m_zones.names.size(), false);
    for (std::size_t key = 0; key < m_zones.keys.size(); ++key) {
        if (!m_zones.keys[key].singleUse && state.taken[key])
            m_reusable[m_zones.keys[key].name] = true;
    }
    m_demand.assign(m_zones.names.size(), 0);
    m_used.assign(m_zones.names.size(), false);
    for (std::size_t door = 0; door < m_zones.doors.size(); ++door) {
        for (const ZoneGraph::Need need : m_zones.doors[door].needs) {
            if (state.opened[door])
                m_used[need.name] = true;
            else if (!m_walled[door])
                m_demand[need.name] += need.entries;
        }
    }
}

void Walker::enter(WalkState& state, int zone)
{
    m_inRegion[zone] = true;
    m_region.push_back(zone);
    m_touchesExit = m_touchesExit || m_zones.hasExit[zone];
    if (isEnd(zone))
        return;
    for (const int index : m_zones.keysIn[zone]) {
        const ZoneGraph::Key& key = m_zones.keys[index];
        if (!state.taken[index] && (m_manner == Manner::Thorough || key.unique)) {
            take(state, index);
            m_agenda.append_range(m_waiting[key.name]);
            m_waiting[key.name].clear();
        }
    }
    for (const int door : m_zones.doorsFrom[zone]) {
        if (!m_walled[door] && !m_zones.doors[door].oneWay)
            m_agenda.push_back({Move::Kind::Roam, door, zone});
    }
}

void Walker::approach(WalkState& state, int door, int zone)
{
    const ZoneGraph::Door& ahead = m_zones.doors[door];
    if (ahead.isLock() && !state.opened[door]) {
        const auto isAtHand = [&](ZoneGraph::Need need) {
            return m_reusable[need.name] && m_used[need.name];
        };
        if (m_manner == Manner::Careless && !std::ranges::all_of(ahead.needs, isAtHand))
            return;
        // Keys are spent without regret only if enough are held for every lock that still wants them.
        const auto lacking = std::ranges::find_if(ahead.needs, [&](ZoneGraph::Need need) {
            return !holding(state, need.name).serves(m_demand[need.name]);
        });
        if (lacking != ahead.needs.end()) {
            m_waiting[lacking->name].push_back({Move::Kind::Roam, door, zone});
            return;
        }
        open(state, door, zone);
    }
    if (const int beyond = ahead.beyond(zone); !m_inRegion[beyond]) {
        record({Move::Kind::Roam, door, zone});
        enter(state, beyond);
    }
}

void Walker::take(WalkState& state, int key)
{
    const ZoneGraph::Key& taken = m_zones.keys[key];
    Holding hand = holding(state, taken.name);
    hand.add(taken.singleUse);
    m_reusable[taken.name] = hand.reusable;
    // Beside a reusable key the count is of no account, and would only keep equal states apart.
    state.held[taken.name] = hand.reusable ? 0 : hand.singleUse;
    state.taken[key] = true;
    record({Move::Kind::Take, key, taken.zone});
}

void Walker::open(WalkState& state, int door, int zone)
{
    for (const ZoneGraph::Need need : m_zones.doors[door].needs) {
        Holding hand = holding(state, need.name);
        hand.spend(need.entries);
        state.held[need.name] = hand.singleUse;
        m_demand[need.name] -= need.entries;
    }
    state.opened[door] = true;
    record({Move::Kind::Open, door, zone});
}

void Walker::record(Move move)
{
    if (m_record)
        m_record->push_back(move);
}

} // namespace undercroft
