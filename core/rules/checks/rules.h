#pragma once

#include "core/base/text.h"
#include "core/rules/checks/survey.h"
#include "core/rules/problem.h"

/// The rules, one a file. Each gives its problems in map order, and claims only what it has proved.
namespace undercroft {

using Problems = std::vector<Problem>;

Problems findMissingKeys(const Survey& survey);
Problems findKeysBehindLocks(const Survey& survey);
Problems findUnreachableExits(const Survey& survey);
Problems findSoftLock(const Survey& survey);
Problems findBypassedGates(const Survey& survey);
Problems findUnreachableRooms(const Survey& survey);
Problems findThinWalls(const Survey& survey);
Problems findBypassedLocks(const Survey& survey);
Problems findRequiredSecret(const Survey& survey);
Problems findMissingEnds(const Survey& survey);
Problems findStraddlingRooms(const Survey& survey);

inline constexpr std::array ruleTable{findMissingKeys, findKeysBehindLocks, findUnreachableExits,
                                      findSoftLock,    findBypassedGates,   findUnreachableRooms,
                                      findThinWalls,   findBypassedLocks,   findRequiredSecret,
                                      findMissingEnds, findStraddlingRooms};

} // namespace undercroft
