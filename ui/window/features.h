#pragma once

namespace undercroft {

class Shell;

/// Adds every feature's commands and panels to a window. Each feature is a file in features/ with one
/// function.
void installFeatures(Shell& shell);

} // namespace undercroft
