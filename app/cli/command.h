#pragma once

#include "app/cli/arguments.h"

#include <QCommandLineOption>

namespace undercroft::cli {

/// A titled table in a command's help: a term and its meaning on each row.
struct HelpSection {
    QString title;
    std::vector<std::pair<QString, QString>> rows;
};

/// One word after `undercroft-cli`. Its help is made from this description.
struct Command {
    QString name;
    QString summary;
    QString usage; ///< What follows the name.
    QList<QCommandLineOption> options;
    QStringList examples; ///< What follows the name, too. The tests run each.
    /// A failure's kind decides the exit status. Its message is printed, unless it is empty.
    Result<> (*run)(Arguments&) = nullptr;
    /// Further tables, made only when help is asked for.
    std::vector<HelpSection> (*moreHelp)() = nullptr;
};

/// In the order that help lists them.
std::vector<Command> commandTable();

} // namespace undercroft::cli
