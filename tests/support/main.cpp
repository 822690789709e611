#include "tests/support/suite.h"

#include <QApplication>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace {

/// Keeps a suite, and the programs that it starts, from the user's presets, prefabs and settings, and from
/// those of the suites that run beside it.
void useOwnUserFolders([[maybe_unused]] const QTemporaryDir& home)
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    QStandardPaths::setTestModeEnabled(true);
#else
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, QFile::encodeName(home.path()));
#endif
}

} // namespace

// Every test program starts here. Name a platform, such as xcb, to watch the window tests run.
int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir home;
    if (!home.isValid())
        qFatal("Cannot make a temporary folder");
    useOwnUserFolders(home);
    const QApplication application(argc, argv);
    return undercroft::runSuites(QApplication::arguments());
}
