#pragma once

#include "core/model/layout.h"

#include <set>

namespace undercroft {

enum class Sight : std::uint8_t { Clear, Glimpsed, Hidden };

/// How much of a cell a player sees who is shown these rooms. The rock round a room is clear, so that its
/// walls show whole, and the cell beyond a passage is glimpsed, which shows that it leads on.
Sight sightOf(const Layout& level, const std::set<RoomHandle>& shown, Cell cell);

} // namespace undercroft
