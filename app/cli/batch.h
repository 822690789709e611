#pragma once

#include "core/base/result.h"

#include <functional>

namespace undercroft::cli {

/// Runs jobs 0 to count - 1 on all cores, showing progress. A refusal is said and the rest go on; bad input,
/// such as a full disk, stops them. The result is that of a `Tally`.
Result<> runBatch(int count, const std::function<Result<>(int)>& job);

} // namespace undercroft::cli
