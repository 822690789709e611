#pragma once

namespace undercroft {

/// What the program hands to its windows.
struct Services {};

} // namespace undercroft
