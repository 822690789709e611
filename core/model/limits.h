#pragma once

#include "core/base/result.h"

namespace undercroft {

/// The most cells a layout has on a side.
inline constexpr int maxSide = 4096;

/// Refuses a size that no layout may have, naming the limit.
Result<> validateSize(Size size);

} // namespace undercroft
