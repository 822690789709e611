#include "app/cli/console.h"
#include "app/cli/help.h"

#include <csignal>

namespace undercroft::cli {
namespace {

Result<> runCommand(const Command& command, const QStringList& words)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    Arguments arguments(command.name, parser);
    const bool parsed = parser.parse(words);
    if (arguments.has("help"))
        return print(commandHelp(command).toLocal8Bit());
    if (!parsed)
        arguments.refuse(parser.errorText());
    return arguments.verdict().and_then([&] { return command.run(arguments); });
}

/// `words` are the arguments after the program's name.
Result<> runProgram(QStringList words)
{
    const std::vector<Command> commands = commandTable();
    if (words.isEmpty())
        return badInput(programHelp(commands).trimmed());
    if (words.front() == u"--version")
        return print("undercroft-cli " UNDERCROFT_VERSION "\n");
    if (QStringList{"--help", "-h", "help"}.contains(words.front())) {
        if (words.size() == 1)
            return print(programHelp(commands).toLocal8Bit());
        words = {words[1], "--help"};
    }
    const auto command = std::ranges::find(commands, words.front(), &Command::name);
    if (command == commands.end())
        return badInput(
            filled(Text::tr("Unknown command \"%1\"\nSee: undercroft-cli --help"), words.front()));
    return runCommand(*command, words);
}

/// The application goes again at once, so that an export of pictures can make a graphical one.
QStringList wordsOf(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return QCoreApplication::arguments().mid(1);
}

} // namespace
} // namespace undercroft::cli

int main(int argc, char** argv)
{
    using namespace undercroft;
#ifdef SIGXFSZ
    // A limit on file size is then reported like any other failure to write.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    cli::Tally tally;
    tally.add(cli::runProgram(cli::wordsOf(argc, argv)));
    if (tally.result())
        return 0;
    return tally.result().error().kind == Error::Kind::BadInput ? 2 : 1;
}
