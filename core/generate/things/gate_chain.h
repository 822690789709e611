#pragma once

#include "core/model/layout.h"

namespace undercroft {

/// The two ends of the longest chain of gates; null without gates.
struct GateChain {
    const Subregion* first = nullptr;
    const Subregion* last = nullptr;
};

GateChain longestChain(const Layout& layout);

} // namespace undercroft
