#include "tests/support/suite.h"

#include <QFileInfo>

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
    int failures = 0;
    int run = 0;
    for (const auto& [name, factory] : suites()) {
        if (arguments.size() > 1 && arguments[1] != name)
            continue;
        failures += QTest::qExec(factory().get(), QStringList{arguments.front()} + arguments.mid(2));
        ++run;
    }
    if (run == 0)
        qCritical("There is no such suite.");
    return run > 0 && failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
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
