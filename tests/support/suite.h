#pragma once

#include "core/base/cell_set.h"
#include "core/base/result.h"
#include "core/base/text.h"

#include <QTest>

#include <memory>

namespace undercroft {

using SuiteFactory = std::unique_ptr<QObject> (*)();
bool registerSuite(const char* file, SuiteFactory factory);

/// Runs `PROGRAM [SUITE [Qt Test arguments]]`, where a suite is named as its file is; without one, all of
/// them.
int runSuites(const QStringList& arguments);

/// How long a random test runs: `usual`, unless the environment variable asks for more.
int runLength(const char* variable, int usual);

/// How long a test waits for background work. Qt's own five seconds are too few on a busy machine.
inline constexpr int patienceMilliseconds = 60'000;

// Qt Test finds these when it prints a failed comparison.
char* toString(Cell cell);
char* toString(Size size);
char* toString(Rect rect);
char* toString(const CellSet& cells);

template <typename Tag>
char* toString(const Name<Tag>& name)
{
    return qstrdup(name.utf8().c_str());
}

} // namespace undercroft

/// Adds a test class to its program. It goes at the end of NAME_test.cpp, before `#include "NAME_test.moc"`.
#define UNDERCROFT_SUITE(Class)                                                                              \
    [[maybe_unused]] static const bool registered##Class = undercroft::registerSuite(                        \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

// Qt 6.4 has no setting for how long these wait.
#undef QTRY_VERIFY
#undef QTRY_COMPARE
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, undercroft::patienceMilliseconds)
#define QTRY_COMPARE(actual, expected)                                                                       \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, undercroft::patienceMilliseconds)

/// Fails with the error's message unless a Result holds a value.
#define VERIFY_OK(result)                                                                                    \
    do {                                                                                                     \
        const auto& verified = (result);                                                                     \
        QVERIFY2(verified.has_value(), verified ? "" : qPrintable(verified.error().message));                \
    } while (false)

/// Fails unless a Result holds an error whose message contains the words.
#define VERIFY_FAILS(result, words)                                                                          \
    do {                                                                                                     \
        const auto& verified = (result);                                                                     \
        QVERIFY2(!verified.has_value(), "it succeeded");                                                     \
        QVERIFY2(verified.error().message.contains(words), qPrintable(verified.error().message));            \
    } while (false)
