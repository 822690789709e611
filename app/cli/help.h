#pragma once

#include "app/cli/command.h"

namespace undercroft::cli {

/// Plain text for a terminal, ending in a line break.
QString programHelp(std::span<const Command> commands);
QString commandHelp(const Command& command);

} // namespace undercroft::cli
