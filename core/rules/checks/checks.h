#pragma once

#include "core/base/text.h"
#include "core/rules/checks/survey.h"
#include "core/rules/problem.h"

/// The checks of check_table.h, one a file. Each gives its problems in map order, and claims only what it has
/// proved.
namespace undercroft {

using Problems = std::vector<Problem>;

#define UNDERCROFT_DECLARE(code, name, severity, find) Problems find(const Survey& survey);
UNDERCROFT_CHECKS(UNDERCROFT_DECLARE)
#undef UNDERCROFT_DECLARE

} // namespace undercroft
