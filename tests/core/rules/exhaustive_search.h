#pragma once

#include "core/model/layout.h"

#include <set>

namespace undercroft {

/// What the rules say of a tiny layout, found by trying every walk cell by cell. It shares no code with
/// core/rules, and takes no shortcut.
struct Verdict {
    std::optional<bool> solvable;
    /// A code, and then what it is about: "unreachable-room 1,0".
    std::set<QString> problems;
};

Verdict searchExhaustively(const Layout& layout);

/// Whether a walker could still win from a cell, having taken these keys and opened these locks in order.
bool canStillWin(const Layout& layout, Cell cell, const std::vector<std::variant<ThingId, Edge>>& history);

} // namespace undercroft
