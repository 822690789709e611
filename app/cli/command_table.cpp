#include "app/cli/command.h"
#include "core/base/table_row.h"

namespace undercroft::cli {

std::vector<Command> commandTable()
{
    return {
        UNDERCROFT_ROW(Command, newCommand),      //
        UNDERCROFT_ROW(Command, generateCommand), //
        UNDERCROFT_ROW(Command, placeCommand),    //
        UNDERCROFT_ROW(Command, rerollCommand),   //
        UNDERCROFT_ROW(Command, connectCommand),  //
        UNDERCROFT_ROW(Command, loopsCommand),    //
        UNDERCROFT_ROW(Command, populateCommand), //
        UNDERCROFT_ROW(Command, checkCommand),    //
        UNDERCROFT_ROW(Command, formatCommand),   //
        UNDERCROFT_ROW(Command, exportCommand),   //
        UNDERCROFT_ROW(Command, importCommand),   //
    };
}

} // namespace undercroft::cli
