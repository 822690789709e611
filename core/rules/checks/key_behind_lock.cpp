#include "core/rules/checks/checks.h"

namespace undercroft {
namespace {

Problem unopenedLock(const Survey& survey, const Passage& lock, Cell side)
{
    Problem problem{.code = ProblemCode::KeyBehindLock,
                    .cell = side,
                    .passages = {lock.edge()},
                    .evidence = survey.walks->reach.walkTo({side})};
    for (const auto& [name, entries] : keysNeeded(lock)) {
        problem.keys.push_back(name);
        for (const ThingHandle key : survey.keys.at(name)) {
            if (!survey.walks->reaches(survey.layout[key].at))
                problem.things.push_back(survey.layout[key].id);
        }
    }
    if (problem.things.empty()) {
        problem.message =
            filled(Text::tr("No walk comes to %1 with all the keys it needs"), lockPhrase(lock));
    } else {
        const Thing& key = *survey.layout.things().get(problem.things.front());
        problem.message = filled(Text::tr("No walk opens %1: the %2 key at %3 is out of reach"),
                                 lockPhrase(lock), key.key, key.at);
    }
    return problem;
}

} // namespace

Problems findKeysBehindLocks(const Survey& survey)
{
    if (!survey.walks || !survey.walks->reach.isDecided())
        return {};
    const auto& [zones, reach, bridges] = *survey.walks;
    Problems problems;
    for (int index = 0; index < std::ssize(zones.doors); ++index) {
        const ZoneGraph::Door& door = zones.doors[index];
        const Passage& lock = survey.graph.passage(door.link);
        if (!door.isLock() || reach.opens(index) ||
            !std::ranges::all_of(lock.keys, [&](const KeyName& key) { return survey.keys.contains(key); }))
            continue;
        if (reach.reaches(door.from))
            problems.push_back(unopenedLock(survey, lock, lock.from));
        else if (reach.reaches(door.to) && leads(lock, false))
            problems.push_back(unopenedLock(survey, lock, lock.to));
    }
    return problems;
}

} // namespace undercroft
