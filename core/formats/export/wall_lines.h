#pragma once

#include "core/base/progress.h"
#include "core/model/layout.h"

namespace undercroft {

/// Visits every wall once, in lines that go on end to end for as far as they can. A line is its ends and its
/// corners, each named as the cell whose top left corner it is. A passage of any kind is a gap.
void forEachWallLine(const Layout& layout, const Progress& progress,
                     const std::function<void(std::span<const Cell>)>& visit);

} // namespace undercroft
