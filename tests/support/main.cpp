#include "tests/support/suite.h"

#include <QApplication>
#include <QStandardPaths>

// Every test program starts here. Name a platform, such as xcb, to watch the window tests run.
int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QStandardPaths::setTestModeEnabled(true);
    const QApplication application(argc, argv);
    return undercroft::runSuites(QApplication::arguments());
}
