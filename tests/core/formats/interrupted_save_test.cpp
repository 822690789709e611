#include "core/formats/export/export_layout.h"
#include "core/formats/export/format_table.h"
#include "core/formats/layout_file.h"
#include "core/formats/read_file.h"
#include "core/formats/safe_write.h"
#include "tests/core/formats/export/samples.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include "tests/core/formats/full_disk.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace undercroft {
#ifdef Q_OS_LINUX
namespace {

/// Quick to turn into many bytes, so that much of a save is spent on the file.
Layout wordyLayout(char letter, int length)
{
    Layout layout = vaultLayout();
    layout.editSettings().name = QString(length, QLatin1Char(letter));
    return layout;
}

/// Starts a process that saves each layout in turn, and kills it some time into that.
bool killWhileSaving(std::span<const Layout> layouts, const QString& path, int microseconds)
{
    std::array<int, 2> started{};
    if (pipe(started.data()) != 0)
        return false;
    const pid_t child = fork();
    if (child == 0) {
        alarm(60); // It must not outlive a test that is itself killed.
        close(started[1]);
        for (std::size_t turn = 0; saveLayout(layouts[turn % layouts.size()], path); ++turn) {
        }
        _exit(1);
    }
    close(started[1]);
    char nothing = 0;
    std::ignore = read(started[0], &nothing, 1);
    close(started[0]);
    if (child < 0)
        return false;
    usleep(microseconds);
    kill(child, SIGKILL);
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

/// Root may write anywhere, so for as long as this lives a test run by root is nobody.
[[nodiscard]] auto asOrdinaryUser()
{
    constexpr uid_t nobody = 65534;
    const bool root = geteuid() == 0;
    if (root)
        std::ignore = setresuid(nobody, nobody, 0);
    return qScopeGuard([root] {
        if (root)
            std::ignore = setresuid(0, 0, 0);
    });
}

/// Saves, or else exports in the format.
Result<> writeAs(const QString& format, const QString& path)
{
    if (format.isEmpty())
        return saveLayout(vaultLayout(), path);
    return exportLayout(vaultLayout(), {path, format}, formatTable()).transform([](const Export&) {});
}

} // namespace
#endif

class InterruptedSaveTest : public QObject {
    Q_OBJECT

private slots:
#ifdef Q_OS_LINUX
    void aKilledSaveLeavesTheOldFileOrTheNew()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("мой склеп 地.dungeon.json");
        const std::array layouts{wordyLayout('a', 20'000), wordyLayout('b', 30'000)};
        const std::array wholes{writeLayout(layouts[0]), writeLayout(layouts[1])};
        VERIFY_OK(writeFile(path, wholes[1]));
        Random random(Seed{1}, "kills");
        std::array<int, 2> found{};
        // However slow the machine, some kills must come after a save and some after the next.
        for (int kills = 0; kills < 200 || found[0] == 0 || found[1] == 0; ++kills) {
            QVERIFY(killWhileSaving(layouts, path, random.below(std::max(kills, 200) * 100)));
            const auto* const whole = std::ranges::find(wholes, readFile(path).value_or(QByteArray()));
            QVERIFY2(whole != wholes.end(), "the file is neither the old nor the new one");
            ++found[whole - wholes.begin()];
        }
    }

    void aFailedWriteKeepsTheOldFileAndNamesTheCause_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("save") << QString();
        for (const Exporter& exporter : formatTable())
            QTest::newRow(qPrintable(exporter.name)) << exporter.name;
    }

    void aFailedWriteKeepsTheOldFileAndNamesTheCause()
    {
        QFETCH(QString, format);
        const auto user = asOrdinaryUser();
        if (geteuid() == 0)
            QSKIP("root cannot become another user here");
        const QTemporaryDir folder;
        const QString path = folder.filePath("мой склеп 地");
        VERIFY_OK(writeAs(format, path));
        VERIFY_OK(writeFile(path, "old"));
        const auto files = [&] { return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden); };
        const QStringList before = files();
        const auto failsWith = [&](const Result<>& written, const QString& cause) {
            VERIFY_FAILS(written, path);
            VERIFY_FAILS(written, cause);
            QCOMPARE(readFile(path).value(), "old");
            QCOMPARE(files(), before);
        };
        const auto whileReadOnly = [&](const QString& locked) {
            const QFile::Permissions usual = QFile::permissions(locked);
            QFile::setPermissions(locked, QFile::ReadOwner | QFile::ExeOwner);
            const auto unlock = qScopeGuard([&] { QFile::setPermissions(locked, usual); });
            return writeAs(format, path);
        };
        const auto whileFull = [&] {
            const auto full = withoutSpace();
            return writeAs(format, path);
        };

        failsWith(whileFull(), qt_error_string(EFBIG));
        failsWith(whileReadOnly(folder.path()), qt_error_string(EACCES));
        failsWith(whileReadOnly(path), "not writable");
        VERIFY_FAILS(writeAs(format, folder.filePath("gone/map")), "no folder " + folder.filePath("gone"));
        QVERIFY(!QFileInfo::exists(folder.filePath("gone")));
    }
#endif
};

UNDERCROFT_SUITE(InterruptedSaveTest)

} // namespace undercroft

#include "interrupted_save_test.moc"
