#include "core/rules/checks/checks.h"

namespace undercroft {

Problems findMissingKeys(const Survey& survey)
{
    Problems problems;
    for (const PassageHandle handle : survey.layout.locks()) {
        const Passage& lock = survey.layout[handle];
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
