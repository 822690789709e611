#include "core/rules/checks/rules.h"

namespace undercroft {

Problems findMissingKeys(const Survey& survey)
{
    Problems problems;
    for (const RoomGraph::Link& link : survey.graph.links()) {
        if (link.kind != PassageKind::Locked)
            continue;
        const Passage& lock = survey.layout[link.passage];
        for (const auto& [key, entries] : keysNeeded(lock)) {
            if (survey.keys.contains(key))
                continue;
            problems.push_back(
                {.code = ProblemCode::MissingKey,
                 .message =
                     filled(Text::tr("The lock at %1 needs the %2 key, which is nowhere"), lock.from, key),
                 .cell = lock.from,
                 .passages = {lock.edge()},
                 .keys = {key}});
        }
    }
    return problems;
}

} // namespace undercroft
