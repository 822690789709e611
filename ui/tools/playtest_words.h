#pragma once

#include "core/rules/playtest.h"

namespace undercroft {

/// What to tell the player about a step that was tried from a cell; empty if nothing is worth saying.
QString wordsForStep(const Playtest& play, Playtest::Event event, Cell from, Cell direction);

/// "12 steps  ·  Keys: brass, small ×2".
QString wordsForProgress(const Playtest& play);

} // namespace undercroft
