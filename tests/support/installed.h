#pragma once

#include <QStandardPaths>
#include <QTest>

/// The other programs that tests check files with.
namespace undercroft {

/// The system's own, which is the one that its packages extend.
inline constexpr const char* systemPython = "/usr/bin/python3";

bool hasJsonSchema();
bool hasPhaser();

} // namespace undercroft

/// Skips the test, saying what is missing. CTest counts a skip as a pass, so where scripts/test has installed
/// everything it sets UNDERCROFT_ALL_INSTALLED, and the test fails instead.
#define NEED_INSTALLED(name, isInstalled)                                                                    \
    do {                                                                                                     \
        if (!(isInstalled)) {                                                                                \
            QVERIFY2(!qEnvironmentVariableIsSet("UNDERCROFT_ALL_INSTALLED"), name " is not installed");      \
            QSKIP(name " is not installed");                                                                 \
        }                                                                                                    \
    } while (false)

#define NEED_PROGRAM(name) NEED_INSTALLED(name, !QStandardPaths::findExecutable(name).isEmpty())
