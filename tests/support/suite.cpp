#include "tests/support/suite.h"

#include <QFileInfo>
#include <QProcess>

#include <map>

namespace undercroft {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* file, SuiteFactory factory)
{
    if (!suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), factory).second)
        qFatal("Two suites are named after %s", file);
    return true;
}

int runSuites(const QStringList& arguments)
{
    if (arguments.size() == 1) {
        // A process for each, since suites change the theme, the locale and the limits of theirs.
        const auto failures = std::ranges::count_if(suites(), [](const auto& suite) {
            return QProcess::execute(QCoreApplication::applicationFilePath(), {suite.first}) != 0;
        });
        return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    const auto suite = suites().find(arguments[1]);
    if (suite == suites().end()) {
        qCritical("There is no such suite.");
        return EXIT_FAILURE;
    }
    const int failures =
        QTest::qExec(suite->second().get(), QStringList{arguments.front()} + arguments.mid(2));
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int runLength(const char* variable, int usual)
{
    return std::max(usual, qEnvironmentVariableIntValue(variable));
}

char* toString(Cell cell)
{
    return QTest::toString(toText(cell));
}

char* toString(Size size)
{
    return QTest::toString(toText(size));
}

char* toString(Rect rect)
{
    return QTest::toString(filled("%1 at %2", rect.size(), rect.topLeft()));
}

char* toString(const CellSet& cells)
{
    return QTest::toString(
        filled("%1 cells in %2 at %3", cells.size(), cells.bounds().size(), cells.bounds().topLeft()));
}

} // namespace undercroft
