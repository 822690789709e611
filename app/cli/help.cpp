#include "app/cli/help.h"

namespace undercroft::cli {
namespace {

QString tabulated(const HelpSection& section)
{
    constexpr int lineWidth = 100;
    constexpr int widestTerm = 28;
    qsizetype column = 0;
    for (const auto& [term, meaning] : section.rows)
        column = std::max(column, term.size() > widestTerm ? 0 : term.size() + 3);

    QString text = '\n' + section.title + '\n';
    for (const auto& [term, meaning] : section.rows) {
        QString line = ("  " + term).leftJustified(column);
        for (const QString& word : meaning.split(u' ', Qt::SkipEmptyParts)) {
            const bool termOverflows = line.size() > column && line.size() == term.size() + 2;
            if (termOverflows || line.size() + word.size() >= lineWidth)
                text += std::exchange(line, QString(column, u' ')) + '\n';
            line += ' ' + word;
        }
        text += line + '\n';
    }
    return text;
}

QString spelling(const QCommandLineOption& option)
{
    QStringList names;
    for (const QString& name : option.names())
        names << (name.size() == 1 ? "-" : "--") + name;
    return (names.join(", ") + ' ' + option.valueName()).trimmed();
}

QString examplesOf(const QStringList& commands)
{
    QString text = '\n' + Text::tr("Examples:") + '\n';
    for (const QString& command : commands)
        text += "  undercroft-cli " + command + '\n';
    return text;
}

} // namespace

QString programHelp(std::span<const Command> commands)
{
    HelpSection list{Text::tr("Commands:")};
    for (const Command& command : commands)
        list.rows.emplace_back(command.name, command.summary);
    const HelpSection statuses{Text::tr("Exit status:"),
                               {{"0", Text::tr("Done.")},
                                {"1", Text::tr("The request cannot be met, or check found an error.")},
                                {"2", Text::tr("Bad usage, or a file that cannot be read or written.")}}};
    return Text::tr("Usage: undercroft-cli COMMAND [OPTIONS]\n"
                    "       undercroft-cli COMMAND --help\n"
                    "       undercroft-cli --version\n\n"
                    "Generates, checks and exports Undercroft dungeon layouts.\n") +
           tabulated(list) + tabulated(statuses) +
           examplesOf({"generate --size 64x56 --seed 7 -o crypt.dungeon.json", "check crypt.dungeon.json",
                       "export crypt.dungeon.json -o crypt.tmx"});
}

QString commandHelp(const Command& command)
{
    HelpSection options{Text::tr("Options:")};
    for (const QCommandLineOption& option : command.options)
        options.rows.emplace_back(spelling(option), option.description());
    QString text = filled(Text::tr("Usage: undercroft-cli %1 %2\n\n%3\n"), command.name, command.usage,
                          command.summary) +
                   tabulated(options);
    for (const HelpSection& section : command.moreHelp ? command.moreHelp() : std::vector<HelpSection>())
        text += tabulated(section);
    QStringList examples;
    for (const QString& example : command.examples)
        examples << command.name + ' ' + example;
    return text + examplesOf(examples);
}

} // namespace undercroft::cli
