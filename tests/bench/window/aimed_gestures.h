#pragma once

#include "tests/bench/window/timed_window.h"

/// Most tools change the map wherever they are dragged. These are gestures for those that must be aimed.
namespace undercroft {

enum class Reach { CloseUp, AcrossTheMap };

struct Gesture {
    Driver::Spot from;
    Driver::Spot to;
};

/// Takes up a tool, makes space on the map by undo steps if it must, and gives a drag that will make an edit.
/// Nothing if the layout has no subject for the tool.
using Aim = std::optional<Gesture> (*)(TimedWindow& window, Reach reach);

/// Null for a tool that needs no aiming.
Aim aimOf(const QString& toolId);

} // namespace undercroft
