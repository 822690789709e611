#include "app/cli/command.h"

namespace undercroft::cli {

std::vector<Command> commandTable()
{
    return {
        newCommand(),     generateCommand(), placeCommand(),    rerollCommand(),
        connectCommand(), loopsCommand(),    populateCommand(), checkCommand(),
        formatCommand(),  exportCommand(),   importCommand(),
    };
}

} // namespace undercroft::cli
