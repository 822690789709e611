#pragma once

#include "core/rules/search/walker.h"
#include "core/rules/walk.h"

namespace undercroft {

/// Cuts a walker's record down to its choices and what they and the goals depend on. The goals must lie in
/// the region where the record ends.
Walk witnessOf(const ZoneGraph& zones, std::span<const Move> moves, std::span<const Cell> goals);

} // namespace undercroft
