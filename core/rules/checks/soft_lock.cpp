#include "core/rules/checks/checks.h"

namespace undercroft {
namespace {

/// Answers "can a walk still win from here?", remembering the states on each way that did.
class WinFinder {
public:
    WinFinder(const ZoneGraph& zones, Budget& budget) : m_zones(zones), m_budget(budget) {}

    /// True only if it is proved that none can.
    bool isLost(WalkState state)
    {
        Explorer explorer(m_zones, Walker::Manner::Thorough, std::move(state), Explorer::Order::DeepestFirst,
                          m_budget);
        while (explorer.advance()) {
            if (explorer.walker().touchesExit() || m_winning.contains(explorer.state())) {
                for (int visit = explorer.current(); visit >= 0; visit = explorer.visits()[visit].parent)
                    m_winning.insert(*explorer.visits()[visit].state);
                return false;
            }
            explorer.expand();
        }
        return !explorer.gaveUp();
    }

private:
    const ZoneGraph& m_zones;
    Budget& m_budget;
    StateSet m_winning;
};

/// The same walk, had it missed each unique key that it has not used.
WalkState withoutSpareKeys(const ZoneGraph& zones, WalkState state)
{
    std::vector<bool> used(zones.names.size());
    for (std::size_t door = 0; door < zones.doors.size(); ++door) {
        for (const ZoneGraph::Need need : zones.doors[door].needs)
            used[need.name] = used[need.name] || state.opened[door];
    }
    for (std::size_t index = 0; index < zones.keys.size(); ++index) {
        if (const ZoneGraph::Key& key = zones.keys[index]; key.unique && !used[key.name]) {
            state.taken[index] = false;
            state.held[key.name] = 0;
        }
    }
    return state;
}

Problem softLockAfter(const Survey& survey, const Explorer& explorer)
{
    const ZoneGraph& zones = survey.walks->zones;
    const Move last = explorer.visits().back().choice;
    const Passage& passage = survey.graph.passage(zones.doors[last.index].link);
    Walk walk = explorer.walkTo(explorer.current(), {});
    walk.avoidsExits = true;
    const Cell cell = walk.stops.back().at;
    const QString message =
        passage.oneWay
            ? filled(Text::tr("A player can take the one-way passage at %1 and no longer win"), cell)
            : filled(Text::tr("A player can spend a key on %1 and no longer win"), lockPhrase(passage));
    return {.code = ProblemCode::SoftLock,
            .message = message,
            .cell = cell,
            .passages = {passage.edge()},
            .keys = passage.oneWay ? std::vector<KeyName>{} : passage.keys,
            .evidence = std::move(walk)};
}

} // namespace

Problems findSoftLock(const Survey& survey)
{
    if (survey.solution.empty())
        return {};
    const ZoneGraph& zones = survey.walks->zones;
    // Where every step can be retraced, a missed key can be fetched, and only spending one is a mistake.
    const bool hasDrops = std::ranges::any_of(zones.doors, [&](const ZoneGraph::Door& door) {
        return door.oneWay && !zones.hasExit[door.from] && !zones.hasExit[door.to];
    });
    Explorer explorer(zones, hasDrops ? Walker::Manner::Careless : Walker::Manner::Thorough,
                      WalkState::atStart(zones), Explorer::Order::FewestChoicesFirst, survey.budget);
    WinFinder finder(zones, survey.budget);
    while (explorer.advance()) {
        const bool touchesExit = explorer.walker().touchesExit();
        const bool crossed = explorer.visits().back().choice.kind == Move::Kind::Cross;
        if (crossed && !touchesExit && finder.isLost(withoutSpareKeys(zones, explorer.state())))
            return {softLockAfter(survey, explorer)};
        if (hasDrops || !touchesExit)
            explorer.expand();
    }
    return {};
}

} // namespace undercroft
