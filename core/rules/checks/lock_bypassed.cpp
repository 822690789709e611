#include "core/rules/checks/checks.h"

namespace undercroft {
namespace {

/// For each name that a reusable key has, the locks that need it.
Buckets<int> locksByReusableKey(const ZoneGraph& zones)
{
    std::vector<bool> reusable(zones.names.size());
    for (const ZoneGraph::Key& key : zones.keys)
        reusable[key.name] = reusable[key.name] || !key.singleUse;
    Buckets<int>::Entries locks;
    for (int door = 0; door < std::ssize(zones.doors); ++door) {
        for (const ZoneGraph::Need need : zones.doors[door].needs) {
            if (reusable[need.name])
                locks.emplace_back(need.name, door);
        }
    }
    return {int(zones.names.size()), locks};
}

/// Locks that are walled up together share one search: those with the same reusable names, or else one alone.
struct LockGroup {
    std::vector<int> names;
    int loneDoor = -1;

    auto operator<=>(const LockGroup&) const = default;
};

std::map<LockGroup, std::vector<int>> suspectLocks(const Survey& survey, const Buckets<int>& sharing)
{
    const Survey::Walks& walks = *survey.walks;
    std::map<LockGroup, std::vector<int>> suspects;
    for (int index = 0; index < std::ssize(walks.zones.doors); ++index) {
        const ZoneGraph::Door& door = walks.zones.doors[index];
        if (!door.isLock() || survey.graph.passage(door.link).shortcut || walks.bridges.isBridge(index) ||
            !walks.reach.reaches(door.from) || !walks.reach.reaches(door.to))
            continue;
        LockGroup group;
        for (const ZoneGraph::Need need : door.needs) {
            if (!sharing[need.name].empty())
                group.names.push_back(need.name);
        }
        group.loneDoor = group.names.empty() ? index : -1;
        suspects[group].push_back(index);
    }
    return suspects;
}

Problem wayRound(const Survey& survey, const ZoneGraph::Door& door, const Reach& reach)
{
    const Passage& lock = survey.graph.passage(door.link);
    std::vector<Cell> goals{lock.from, lock.to};
    if (door.from != door.to) {
        const std::vector<int>& order = reach.zonesReached();
        goals = {std::ranges::find(order, door.from) < std::ranges::find(order, door.to) ? lock.to
                                                                                         : lock.from};
    }
    return {.code = ProblemCode::LockBypassed,
            .message = filled(Text::tr("There is a way round %1"), lockPhrase(lock)),
            .cell = lock.from,
            .passages = {lock.edge()},
            .keys = lock.keys,
            .evidence = reach.walkTo(goals)};
}

} // namespace

Problems findBypassedLocks(const Survey& survey)
{
    if (!survey.walks)
        return {};
    const ZoneGraph& zones = survey.walks->zones;
    const Buckets<int> sharing = locksByReusableKey(zones);
    Problems problems;
    for (const auto& [group, suspects] : suspectLocks(survey, sharing)) {
        if (!survey.budget.mayGoOn())
            break;
        std::vector<int> walled = suspects;
        for (const int name : group.names)
            walled.append_range(sharing[name]);
        const auto isBypassed = [&](const Reach& found, int door) {
            return found.reaches(zones.doors[door].from) && found.reaches(zones.doors[door].to);
        };
        const Reach reach(
            zones, survey.budget, std::move(walled), [&, &doors = suspects](const Reach& found) {
                return std::ranges::all_of(doors, [&](int door) { return isBypassed(found, door); });
            });
        for (const int door : suspects) {
            if (isBypassed(reach, door))
                problems.push_back(wayRound(survey, zones.doors[door], reach));
        }
    }
    std::ranges::sort(problems, {}, [](const Problem& problem) { return problem.passages.front(); });
    return problems;
}

} // namespace undercroft
