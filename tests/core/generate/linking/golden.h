#pragma once

#include <string>

namespace undercroft {

/// A line for each of some fixed runs of the generators: its name and a hash of what it made. It needs
/// nothing above core/generate, so that scripts/check-golden can build it with another compiler and library.
std::string goldenHashes();

} // namespace undercroft
